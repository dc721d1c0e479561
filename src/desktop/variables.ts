import os from 'node:os';
import path from 'node:path';

/** They would lead a program to the user's own folders, session or compositor. */
const OF_THE_USERS_SESSION =
  /^(XDG_(\w+_HOME|\w+_DIR|SESSION_\w+|CURRENT_DESKTOP|ACTIVATION_TOKEN)|DBUS_\w+|DCONF_PROFILE|GSETTINGS_BACKEND|AT_SPI_BUS_ADDRESS|SESSION_MANAGER|DESKTOP_STARTUP_ID|WAYLAND_\w+|KDEHOME|ICEAUTHORITY|OLDPWD)$/;

/** Such as `INKSCAPE_PROFILE_DIR`; a search path such as `XDG_DATA_DIRS` is only read. */
const NAMES_OWN_FILES = /^(?!.*(DIRS|PATH)$).*(CONFIG|CACHE|DATA|STATE|PROFILE|USER|HIST|LOG)/;

export interface PrivateFolders {
  home: string;
  runtime: string;
  temporary: string;
}

/** The caller's variables, changed so that a program takes `folders.home` for the user's home, and uses X11. */
export function privateVariables(folders: PrivateFolders, inherited = process.env): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(inherited).filter(([name]) => !OF_THE_USERS_SESSION.test(name))),
    HOME: folders.home,
    TMPDIR: folders.temporary,
    XDG_RUNTIME_DIR: folders.runtime,
    // X clients would look for the display's key in the private home.
    XAUTHORITY: inherited.XAUTHORITY ?? path.join(os.homedir(), '.Xauthority'),
    XDG_SESSION_TYPE: 'x11',
    GDK_BACKEND: 'x11',
    QT_QPA_PLATFORM: 'xcb',
    GIO_USE_VFS: 'local',
    GTK_USE_PORTAL: '0',
  };
}

/** For the application, which must not find its settings in the real home. An agent may keep its own there. */
export function applicationVariables(variables: NodeJS.ProcessEnv, realHome = os.homedir()): NodeJS.ProcessEnv {
  const leadsHome = ([name, value = '']: [string, string | undefined]): boolean =>
    NAMES_OWN_FILES.test(name) && `${value}/`.startsWith(`${realHome}/`);
  return {
    ...Object.fromEntries(Object.entries(variables).filter((entry) => !leadsHome(entry))),
    // Java takes the home from the password file.
    JAVA_TOOL_OPTIONS: `${variables.JAVA_TOOL_OPTIONS ?? ''} "-Duser.home=${variables.HOME}"`.trim(),
  };
}
