declare module "@11ty/eleventy" {
  export interface UserConfig {
    setLayoutsDirectory(folder: string): void;
    setIncludesDirectory(folder: string): void;
    setTemplateFormats(formats: readonly string[]): void;
    setUseGitIgnore(uses: boolean): void;
    setNunjucksEnvironmentOptions(options: Record<string, boolean>): void;
    addFilter(name: string, filter: (...values: string[]) => string): void;
    addPlugin<Options>(plugin: (eleventy: UserConfig, options: Options) => void, options: Options): void;
    addTemplate(path: string, content: string, data: Record<string, unknown>): void;
  }

  export class Eleventy {
    constructor(
      input: string,
      output: string,
      options: { configPath: false; quietMode: boolean; config(eleventy: UserConfig): void },
    );
    toJSON(): Promise<{ outputPath: string; content: string }[]>;
  }
}
