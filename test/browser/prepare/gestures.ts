export const FOREST = "malculmus-forest/new-forest.html?seed=abc";

export const button = (page, name: string) => page.getByRole("button", { name, exact: true });
export const tool = (page, name: string) => page.locator(`[data-tool="${name}"]`);
export const roomTitles = (page) => page.locator(".room > header > :first-child > span").allTextContents();
export const roomTexts = (page) =>
  page.$$eval(".room", (rooms) =>
    rooms.map((room) =>
      [...room.children]
        .filter((part) => !part.matches(".room-tools"))
        .map((part) => part.textContent)
        .join("\n"),
    ),
  );
