// Offers to import this module's tables and journals. They keep their ids, so the links between them hold.
const home = new URL(".", import.meta.url);
const id = home.pathname.split("/").at(-2);

Hooks.once("init", () => {
  game.settings.register(id, "imported", { scope: "world", config: false, type: String, default: "" });
});

Hooks.once("ready", async () => {
  const { title, flags } = game.modules.get(id);
  if (!game.user.isGM || game.settings.get(id, "imported") === flags.dicepress.digest) return;
  const isWanted = await foundry.applications.api.DialogV2.confirm({
    window: { title },
    content: "<p>Import its tables and journals? Any that this world has already are left as they are.</p>",
  });
  if (!isWanted) return;
  const { folders, tables, journals } = await read("contents.json");
  await createMissing("Folder", folders);
  await createMissing("RollTable", await Promise.all(tables.map(read)));
  await createMissing("JournalEntry", await Promise.all(journals.map(read)));
  await game.settings.set(id, "imported", flags.dicepress.digest);
  ui.notifications.info("The tables and journals have been imported.");
});

function read(path) {
  return foundry.utils.fetchJsonWithTimeout(new URL(path, home).href);
}

function createMissing(type, documents) {
  const missing = documents.filter(({ _id }) => !game.collections.get(type).has(_id));
  return CONFIG[type].documentClass.createDocuments(missing, { keepId: true });
}
