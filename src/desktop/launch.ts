/** How the application starts. In an argument or a variable's value, a leading `~/` stands for the home. */
export interface Launch {
  executable: string;
  /** All of them, the documents included. */
  arguments: string[];
  environment: Record<string, string>;
  /** Files laid into a home that lacks them, by path. */
  first_run_files: Record<string, string>;
}
