"""check.py [RUNNER...] | --applications [NAME...]: builds the sets and their images, and runs the checks.

Only the builds have a network. Each runner gets namespaces of its own, in which there is nothing but loopback.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import roots

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]
PROFILES = PROJECT / "apps-profiles"
RUNNERS = ["cua-bench", "harbor", "agent-env", "osworld"]


def rea(*words):
    return roots.run(["node", PROJECT / "bin/run.js", *words])


def export_case(case, work):
    settings = json.loads((case / "case.json").read_text())
    capture, bundle = work / "captures" / case.name, work / "bundles" / case.name
    documents = [word for document in settings["documents"] for word in ("--document", document)]
    rea("import", capture, "--seed", case / "seed", "--end", case / "end", "--app", settings["app"], *documents)
    rea("export", capture, bundle, "--prompt", settings["prompt"], "--task-name", case.name)
    return bundle


def make_sets(work):
    roots.run(["sh", HERE / "bundles.sh", work])
    bundles = sorted((work / "bundles").iterdir())
    targets = {runner: ["--target", runner] for runner in RUNNERS}
    targets["cua-bench"] += ["--image", "example.test/office:1"]
    targets["harbor"] += ["--registry", "https://example.test/office.git"]
    for name, flags in {**targets, "osworld-saving": ["--target", "osworld", "--press-save"]}.items():
        rea("collect", work / name, *bundles, *flags)


def build_images(work):
    import machines

    def harbors():
        machines.harbor_desktop("add-milk")
        for part in ("environment", "tests"):
            roots.build(work / "harbor/add-milk" / part / "Dockerfile")
        install_with_password(roots.build(work / "harbor/add-milk/tests/Dockerfile"))

    with ThreadPoolExecutor() as pool:
        for build in [pool.submit(machines.set_image), pool.submit(harbors)]:
            build.result()


def install_with_password(verifier_image):
    """As in OSWorld's guest, where the user's sudo wants a password."""
    # The last two layers are the task's own files.
    image = roots.after(roots.Image(verifier_image.layers[:-2]), ["sh", "/opt/rea/install.sh", "sudo"])
    image = roots.after(image, ["sh", "-c", "useradd -m -G sudo user && echo 'user:two words' | chpasswd"])
    install = "SUDO_PASSWORD='two words' sh /opt/rea/install.sh ed && ed --version"
    roots.after(replace(image, user="user"), ["sh", "-c", install])


def check_runner(runner, work):
    import machines

    started = time.monotonic()
    home = work / "homes" / runner
    (home / ".docker/cli-plugins").mkdir(parents=True)
    (home / ".docker/cli-plugins/docker-compose").symlink_to(roots.CACHE / "tools/bin/docker-compose")
    variables = {
        **machines.NO_TELEMETRY,
        **{name: value for name, value in os.environ.items() if name.startswith("REA_")},
        "PATH": f"{roots.CACHE / runner}/bin:{os.environ['PATH']}:{roots.CACHE}/tools/bin:{roots.PATH}",
        "HOME": str(home),
        "PYTHONPATH": f"{HERE / runner}:{HERE}",
        "PYTHONPYCACHEPREFIX": str(roots.CACHE / "bytecode"),
        # Harbor's lint has the Compose client read a file, which needs no engine.
        "DOCKER_HOST": "tcp://127.0.0.1:1",
    }
    isolated = ["unshare", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]
    unittest = 'python -W ignore::DeprecationWarning -m unittest -v checks -k "*${REA_RUNNERS_ONLY:-}*"'
    script = f"ip link set lo up && timeout 1200 {unittest}"
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    done = subprocess.run([*isolated, "sh", "-c", script], cwd=home, env=variables, **options)
    print(f"== {runner}, {time.monotonic() - started:.0f} s\n{done.stdout}", flush=True)
    return done.returncode == 0


def install_applications(names, work):
    """Each application's Dockerfile for Harbor, and then its set-up, up to its window."""
    failures = []
    for name in names:
        try:
            bundle = export_case(min((PROFILES / name / "cases").iterdir()), work)
            rea("collect", work / name, bundle, "--target", "harbor")
            image = roots.build(work / name / bundle.name / "environment/desktop/Dockerfile")
            with roots.Container(image, own_network=True) as machine:
                machine.wait_for(machine.spawn(*image.command), "bash", "-c", ": </dev/tcp/127.0.0.1/8000", seconds=240)
            print(f"{name}: installed, and showed its window", flush=True)
        except RuntimeError as error:
            failures.append(name)
            print(f"{name}: FAILED\n{error}", flush=True)
    return not failures


def main(arguments):
    only_install = arguments[:1] == ["--applications"]
    known = sorted(cases.parent.name for cases in PROFILES.glob("*/cases")) if only_install else RUNNERS
    names = (arguments[1:] if only_install else arguments) or known
    if not set(names) <= set(known):
        sys.exit(f"Name some of {', '.join(known)}, or none for all of them.")
    # Mounts made here end with this process.
    os.unshare(os.CLONE_NEWNS)
    roots.run(["mount", "--make-rprivate", "/"])
    os.umask(0o022)
    roots.forget_layers(days=14)
    with tempfile.TemporaryDirectory(prefix="rea-runners-") as folder, ThreadPoolExecutor() as pool:
        work = Path(folder)
        os.environ["REA_RUNNERS_SETS"] = folder
        if only_install:
            return install_applications(names, work)
        started = time.monotonic()
        for step in [pool.submit(roots.debian), pool.submit(make_sets, work)]:
            step.result()
        build_images(work)
        print(f"== sets and images, {time.monotonic() - started:.0f} s", flush=True)
        return all(list(pool.map(lambda runner: check_runner(runner, work), names)))


sys.exit(0 if main(sys.argv[1:]) else 1)
