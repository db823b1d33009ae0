# Publishes the zine on GitHub Pages at every push. Switch it on under Settings > Pages > Source: GitHub Actions.
name: Publish

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # The Dicepress that started this project. To move to a newer one, delete the file and run `dicepress init` again.
      - run: npm install --global ./.github/dicepress.tgz
      # This is the referee's zine, secrets and all. Add --players to publish only what players may see.
      - run: dicepress build --out _site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: _site
      - id: deploy
        uses: actions/deploy-pages@v4
