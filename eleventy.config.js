// Eleventy passes over a configuration in TypeScript, so this hands it on.
import { tsImport } from "tsx/esm/api";

const loaded = await tsImport("./eleventy.config.ts", import.meta.url);

export const config = loaded.config;
export default loaded.default;
