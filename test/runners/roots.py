"""Builds Dockerfiles and runs their images with no container engine: a root from debootstrap, overlays and chroot.

Every `FROM` stands for Debian 12, unless the caller gives a base. Layers are cached by content, as Docker's are.
"""

import contextlib
import fcntl
import hashlib
import json
import os
import shlex
import shutil
import subprocess
import tempfile
import time
from dataclasses import dataclass, field, replace
from pathlib import Path

CACHE = Path(os.environ["REA_RUNNERS_CACHE"])
LAYERS = CACHE / "layers"
PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
# As in Debian's slim images: no services start, and no manuals are unpacked.
SLIM = {
    "usr/sbin/policy-rc.d": "#!/bin/sh\nexit 101\n",
    "etc/dpkg/dpkg.cfg.d/slim": "force-unsafe-io\npath-exclude /usr/share/doc/*\npath-exclude /usr/share/locale/*\n",
    "etc/apt/apt.conf.d/slim": 'Acquire::Languages "none"; Acquire::Retries "3"; Dir::Cache::pkgcache "";\n'
    'DPkg::Post-Invoke { "rm -f /var/cache/apt/archives/*.deb"; };\n',
}


@dataclass(frozen=True)
class Image:
    layers: tuple[Path, ...]
    variables: dict = field(default_factory=dict)
    user: str = "root"
    command: tuple[str, ...] = ()


def debian():
    def bootstrap(root):
        run(["debootstrap", "--variant=minbase", "bookworm", root])
        for path, text in SLIM.items():
            (root / path).write_text(text)
        (root / "usr/sbin/policy-rc.d").chmod(0o755)

    return Image((_layer("debian-12", bootstrap),))


def build(dockerfile, base=None):
    image = base or debian()
    for line in Path(dockerfile).read_text().splitlines():
        instruction, _, rest = line.partition(" ")
        match instruction:
            case "FROM" | "ARG" | "#" | "":
                pass
            case "ENV":
                image = replace(image, variables=image.variables | dict(pair.split("=", 1) for pair in rest.split()))
            case "USER":
                image = replace(image, user=rest)
            case "CMD":
                image = replace(image, command=tuple(json.loads(rest)))
            case "COPY":
                image = _copy(image, Path(dockerfile).parent, *rest.split())
            case "WORKDIR":
                image = after(image, ["mkdir", "-p", rest])
            case "RUN":
                image = after(image, json.loads(rest) if rest.startswith("[") else ["sh", "-c", rest])
            case _:
                raise ValueError(f"{dockerfile} has an instruction that this builder lacks: {line}")
    return image


def after(image, command):
    """The image that `command` leaves."""

    def make(layer):
        with Container(image, upper=layer) as container:
            container.run(*command, timeout=1800)

    key = json.dumps([image.layers[-1].name, image.user, command])
    return replace(image, layers=(*image.layers, _layer(_digest(key.encode()), make)))


def _copy(image, context, *words):
    *sources, target = words
    files = {}
    for source in (context / source for source in sources):
        if source.is_dir():
            files |= {f"{target}/{file.relative_to(source)}": file for file in source.rglob("*") if file.is_file()}
        else:
            files[target + source.name if target.endswith("/") else target] = source

    def make(layer):
        for path, file in files.items():
            (layer / path[1:]).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, layer / path[1:])

    key = json.dumps(
        [image.layers[-1].name, sorted((path, _digest(file.read_bytes())) for path, file in files.items())]
    )
    return replace(image, layers=(*image.layers, _layer(_digest(key.encode()), make)))


def _digest(data):
    return hashlib.sha256(data).hexdigest()[:16]


def _layer(name, make):
    LAYERS.mkdir(parents=True, exist_ok=True)
    layer, partial = LAYERS / name, LAYERS / f"{name}.partial"
    with open(LAYERS / f"{name}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not layer.exists():
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            make(partial)
            partial.rename(layer)
    return layer


def forget_layers(days):
    """A layer's lock is written whenever the layer, or one above it, is used."""
    for lock in LAYERS.glob("*.lock"):
        if lock.stat().st_mtime < time.time() - days * 86400:
            shutil.rmtree(lock.with_suffix(""), ignore_errors=True)
            lock.unlink()


def run(command, **options):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
    if done.returncode:
        raise RuntimeError(f"{shlex.join(map(str, command))} ended with {done.returncode}:\n{done.stdout[-4000:]}")
    return done.stdout


class Container:
    """An image with files and processes of its own. The caller needs its own mount namespace."""

    def __init__(self, image, *, upper=None, hosts="", variables=None, own_network=False):
        self.image, self._cleanup = image, contextlib.ExitStack()
        self.variables = image.variables | (variables or {})
        scratch = Path(self._cleanup.enter_context(tempfile.TemporaryDirectory(dir=CACHE, prefix="container-")))
        self.root, self.upper, self._log = scratch / "root", upper or scratch / "upper", scratch / "log"
        for folder in (self.root, self.upper, scratch / "work"):
            folder.mkdir(exist_ok=True)
        lower = ":".join(map(str, reversed(image.layers)))
        options = f"lowerdir={lower},upperdir={self.upper},workdir={scratch}/work"
        run(["mount", "-t", "overlay", "overlay", "-o", options, self.root])
        self._cleanup.callback(run, ["umount", "--lazy", self.root])
        (self.root / "etc/hosts").write_text(Path("/etc/hosts").read_text() + f"\n{hosts}\n")
        (self.root / "etc/resolv.conf").write_text(Path("/etc/resolv.conf").read_text())
        self._namespace, self._network = None, ["--net"] if own_network else []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    def share(self, folder, at):
        """Shows a folder of the host there, read-only. Call it before the first command."""
        (self.root / at[1:]).mkdir(parents=True)
        run(["mount", "--bind", "-o", "ro", folder, self.root / at[1:]])

    def words(self, *command, user=None, variables=None):
        """The host's command that runs `command` here."""
        user = user or self.image.user
        home = "/root" if user == "root" else f"/home/{user}"
        variables = {"PATH": PATH, "HOME": home, **self.variables, **(variables or {})}
        enter = [f"--mount={self._started()}/mnt", f"--pid={self._started()}/pid_for_children"]
        enter.append(f"--net={self._started()}/net")
        settings = [f"{name}={value}" for name, value in variables.items()]
        return ["nsenter", *enter, "chroot", f"--userspec={user}:{user}", self.root, "env", "-i", *settings, *command]

    def run(self, *command, timeout=300, **options):
        return run(self.words(*command, **options), timeout=timeout, stdin=subprocess.DEVNULL)

    def spawn(self, *command, **options):
        with open(self._log, "a") as log:
            process = subprocess.Popen(
                self.words(*command, **options), stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        self._spawned.append(process)
        return process

    def wait_for(self, process, *command, seconds=180):
        """Until `command` succeeds, while the spawned `process` lives."""
        deadline = time.monotonic() + seconds
        while subprocess.run(self.words(*command), capture_output=True).returncode:
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"It never became ready:\n{self._log.read_text()[-4000:]}")
            time.sleep(0.3)

    def _started(self):
        if not self._namespace:
            # The first process reaps orphans, and all the others end with it.
            first = 'mount -t proc proc "$0/proc" && mount -t tmpfs shm "$0/dev/shm" && echo && read _'
            first = f"ip link set lo up && {first}" if self._network else first
            unshare = [
                "unshare",
                *self._network,
                "--mount",
                "--pid",
                "--fork",
                "--kill-child",
                "bash",
                "-c",
                first,
                self.root,
            ]
            holder = subprocess.Popen(unshare, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            self._spawned = []
            self._cleanup.callback(lambda: [holder.communicate(), *(process.wait() for process in self._spawned)])
            assert holder.stdout.readline(), "the container did not start"
            self._namespace = f"/proc/{holder.pid}/ns"
        return self._namespace
