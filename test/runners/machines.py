"""The images and the desktop that the runners' checks share."""

import contextlib
import functools
import os
from dataclasses import replace
from pathlib import Path

import roots

HERE = Path(__file__).resolve().parent
SETS = Path(os.environ["REA_RUNNERS_SETS"])
# What add-milk wants, which is in its prompt, its checks and its solution.
MILK = "- buy oat milk"
# Reads a value in Calc and enters it in Planner.
TWO_APPLICATIONS = "plastering-days"
# Solves tidy-up, but only if the seed's empty folder, mode and dconf key all arrived. It uses Mousepad's bus, if
# it has one: a dconf service keeps its own copy of the database, so Mousepad's would undo another's write.
TIDY_UP = r"""mv Documents/Inbox Documents/Archive && chmod u+x Documents/backup.sh && sleep 3 &&
    for process in /proc/[0-9]*; do
        if grep -qsx mousepad $process/comm && [ $process/root -ef / ]; then
            bus=$(grep -z ^DBUS_SESSION_BUS_ADDRESS= $process/environ | tr -d '\0')
        fi
    done &&
    env "${bus:-dbus-run-session}" dconf write /org/xfce/mousepad/preferences/view/word-wrap true"""
# cua-bench has no switch that all of its packages obey, and each runner's check has no network but loopback anyway.
NO_TELEMETRY = {
    "DO_NOT_TRACK": "1",
    "CUA_TELEMETRY": "0",
    "CUA_SPACESD_TELEMETRY": "0",
    "HARBOR_TELEMETRY": "0",
    "HF_HUB_OFFLINE": "1",
    "HF_DATASETS_DISABLE_PROGRESS_BARS": "1",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
}


def harbor_desktop(task):
    return roots.build(SETS / f"harbor/{task}/environment/desktop/Dockerfile")


@functools.cache
def set_image():
    """cua-bench's Dockerfile. For the Ubuntu image that it starts from, a Debian desktop stands in."""
    desktop = harbor_desktop(TWO_APPLICATIONS)
    # The last two layers are that task's own files.
    image = roots.build(SETS / "cua-bench/Dockerfile", roots.Image(desktop.layers[:-2]))
    # computer-server needs xrandr.
    image = roots.after(image, ["sh", "/opt/rea/install.sh", "x11-xserver-utils"])
    return replace(image, user="user", variables={"DISPLAY": ":99", "LANG": "C.UTF-8", **NO_TELEMETRY})


@contextlib.contextmanager
def desktop():
    """The set's image with a display, as a user who has no sudo. The runners' packages are under /opt/runners."""
    with roots.Container(set_image()) as machine:
        for name in ("tools", "cua-servers", "agent-env", "osworld"):
            machine.share(roots.CACHE / name, f"/opt/runners/{name}")
        machine.share(HERE, "/opt/checks")
        machine.wait_for(machine.spawn("Xvfb", ":99", "-screen", "0", "1280x800x24", "-noreset"), "xprop", "-root")
        machine.wait_for(machine.spawn("openbox"), "sh", "-c", "xprop -root _NET_SUPPORTING_WM_CHECK | grep window")
        machine.run("touch", "/home/user/.Xauthority")
        yield machine


def python_with(runner):
    """The words that start Python in a desktop, with a runner's packages. Its children get none of them."""
    packages = f"/opt/runners/{runner}/lib/python3.12/site-packages"
    start = f"import runpy, site, sys; site.addsitedir({packages!r}); sys.argv.pop(0); "
    start += "sys.path.insert(0, sys.argv[0].rpartition('/')[0]); runpy.run_path(sys.argv[0], run_name='__main__')"
    return ["/opt/runners/tools/bin/python3.12", "-B", "-c", start]


def serve(machine, port, *command):
    machine.wait_for(machine.spawn(*command), "bash", "-c", f": </dev/tcp/127.0.0.1/{port}")


def answers_in(*folders):
    """The files that hold add-milk's answer, or any check."""
    files = [file for folder in folders for file in Path(folder).rglob("*") if file.is_file() and not file.is_symlink()]
    assert any(file.name == "todo.txt" for file in files), "the search missed even the seed"
    return [str(file) for file in files if any(mark in file.read_bytes() for mark in (MILK.encode(), b"line_count"))]
