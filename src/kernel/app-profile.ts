import type { ContentRule } from './content-rule.js';
import type { NoiseRule } from './noise-classifier.js';
import type { SettingsFile } from './settings.js';

/** Rules for the documents that meet every condition given. `*` stands for any characters. */
export interface DocumentRules {
  /** The path under the home. */
  file?: string;
  /** The root element's tag. */
  root?: string;
  /** The name of an entry that the archive holds. */
  entry?: string;
  /** Inference goes on from these rules, for a file such as the settings, which no profile can describe whole. */
  infer?: boolean;
  rules: ContentRule[];
}

/** A repository beside the distribution's own. */
export interface AptSource {
  url: string;
  suite: string;
  components?: string[];
  /** The ASCII-armoured public key that signs it. */
  key: string;
}

/** A file that one of the packages comes from. */
export interface PinnedDeb {
  package: string;
  url: string;
  sha256: string;
  /** By default it fits every machine. */
  arch?: 'amd64' | 'arm64';
}

/** The systems that the runners' desktops have. */
export const SYSTEMS = ['debian-12', 'ubuntu-22.04', 'ubuntu-24.04'] as const;
export type System = (typeof SYSTEMS)[number];

/** How installing differs on one system. Its sources come beside those for every system. */
export interface SystemInstall {
  /** For a package that this system names otherwise, the packages that stand for it. */
  replace?: Record<string, string[]>;
  apt_sources?: AptSource[];
  debs?: PinnedDeb[];
  /** Why it can't be installed there, as a sentence. */
  unavailable?: string;
  /** What is wrong with it there, as a sentence. */
  warning?: string;
}

/** Where packages come from that the distribution lacks. */
export interface PackageSources {
  apt_sources?: AptSource[];
  debs?: PinnedDeb[];
  systems?: Partial<Record<System, SystemInstall>>;
}

/** How to make the application save a document that nobody edited. */
export interface Resave {
  /** With no window: a command that saves `{file}` in place. */
  command?: string[];
  /** Through the window: the keys that save. By default `ctrl+s`. */
  keys?: string;
  /** The keys that answer each dialog which then opens, in turn. */
  answers?: string[];
}

/** How to make the application draw a document, with no window. */
export interface Render {
  /** The names of the documents that it draws, in lower case, such as `*.ods`. */
  files: string[];
  /**
   * For each `NAME.ENDING` it leaves `NAME.pdf` or `NAME.png` in the working folder. It runs once with all the
   * documents for `{files}`, or else for each with `{file}` and `{name}`.
   */
  command: string[];
}

/** All that rea knows of one application. It is data: `profile.json` in the profile's folder. */
export interface AppProfile {
  name: string;
  title: string;
  install: PackageSources & {
    /** Debian packages; the first is the application's own. */
    packages: string[];
  };
  launch: {
    executable: string;
    /** They come before the documents. */
    arguments?: string[];
    /** False for an application that takes no file on its command line. */
    opens_documents?: boolean;
    environment?: Record<string, string>;
    /** Files laid into a home that lacks them, by path, such as the settings that skip a first-run dialog. */
    first_run_files?: Record<string, string>;
  };
  /** The versions whose saves its rules were tested on. `7.4` stands for every `7.4.x`. */
  tested_versions?: string[];
  /** The names of its documents in lower case, such as `*.ods`. They share a task's files out among its applications. */
  opens?: string[];
  resave?: Resave;
  render?: Render;
  /** The instance or class part of WM_CLASS, in any case. */
  window_class: string;
  /** The application's own folders and files under the home. */
  state_paths: string[];
  /** Its keys' folders, such as `/org/example/editor/`. */
  dconf_paths?: string[];
  /** The files that hold its preferences. */
  settings?: SettingsFile[];
  /** Its files that hold only session state, or what a first start lays down. `*` stands for any characters. */
  session_files?: string[];
  /** Files that it writes only when it quits. */
  written_on_exit?: string[];
  /** Its own noise in the raw view, which no general classifier knows. */
  noise?: NoiseRule[];
  documents?: DocumentRules[];
}
