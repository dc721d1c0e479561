"""cua-bench's own loader and solver, against its own two servers in the set's image."""

import asyncio
import contextlib
import io
import json
import os
import re
import sys
import tempfile
import unittest
from pathlib import Path
from unittest.mock import patch

import cua_bench as cb
import machines
import roots
from cua_bench.agents.base import AgentResult, BaseAgent, FailureMode
from cua_bench.batch import solver
from cua_bench.computers.remote import RemoteDesktopSession
from cua_bench.runner.episode import AgentOptions, run_episode
from cua_bench.targets import resolve_env_spec, resolve_target
from machines import MILK, SETS, TIDY_UP, TWO_APPLICATIONS

SET = SETS / "cua-bench"
SPACESD = next((roots.CACHE / "cua-servers").glob("lib/*/site-packages/cua/bin/cua-spacesd-*")).relative_to(roots.CACHE)
SET_UP_LIMIT_S = 30
# The display is bare until set-up starts the application, and the runner would wait a minute for a picture.
os.environ["CUA_BENCH_DESKTOP_READY_S"] = "0"


class Agent(BaseAgent):
    act = None

    @staticmethod
    def name():
        return "scripted"

    async def perform_task(self, task_description, session, **_):
        return AgentResult(failure_mode=await Agent.act(session) or FailureMode.NONE)


def typing(line, ending=None):
    async def act(session):
        await session.hotkey(["ctrl", "end"])
        await session.type(line)
        await session.hotkey(["ctrl", "s"])
        return ending

    return act


def running(command):
    async def act(session):
        await session.run_command(f"cd; {command}")

    return act


def expect_quick_set_up(test, seconds):
    print(f"set-up took {seconds:.1f} s ... ", end="", file=sys.stderr)
    test.assertLess(seconds, SET_UP_LIMIT_S)


@contextlib.contextmanager
def sandbox():
    with machines.desktop() as machine:
        machines.serve(machine, 3211, f"/opt/runners/{SPACESD}", "--listen", "127.0.0.1:3211", "--quic-port", "0")
        yield machine


class Solver(unittest.TestCase):
    def solve(self, task, *flags, act=None, **variables):
        """The reward, or None; whether the solver called the run a success; and what it printed."""
        Agent.act, output, succeeded = act, io.StringIO(), True
        split = json.loads((SET / task / "settings.json").read_text())["split"]
        variables |= {"CUA_ENV_API_URL": "http://127.0.0.1:3211", "CUA_OUTPUT_DIR": tempfile.mkdtemp(dir=".")}
        agent = ["--eval", "--agent-import-path", "checks:Agent"] if act else []
        with (
            patch.dict(os.environ, variables, REA_SPLIT=split),
            patch.object(sys, "argv", ["solver", str(SET / task), *flags, *agent]),
            contextlib.redirect_stdout(output),
            contextlib.redirect_stderr(output),
        ):
            try:
                asyncio.run(solver.main())
            except SystemExit:
                succeeded = False
        self.output = output.getvalue()
        reward = re.search(r"Evaluation result: \[(.*)\]", self.output)
        return reward and float(reward[1]), succeeded

    def expect(self, reward, task, *flags, **options):
        self.assertEqual(self.solve(task, *flags, **options), (reward, True), self.output)

    def test_no_attempt_and_then_the_oracle(self):
        with sandbox() as machine:
            self.expect(0, "add-milk", "--dump")
            expect_quick_set_up(self, float(re.search(r"Setup complete in ([\d.]+)s", self.output)[1]))
            self.assertEqual(machines.answers_in(machine.upper), [])
            self.expect(1, "add-milk")

    def test_asking_by_file_after_removing_the_scripts(self):
        with sandbox():
            self.expect(1, "which-sam", act=running("rm -r /tmp/rea-task-*; echo 'CLARIFY: which?' > agent-reply.txt"))

    def test_a_drafted_task_in_another_application(self):
        with sandbox():
            self.expect(1, "price")

    def test_settings_folders_and_modes(self):
        with sandbox():
            self.expect(1, "tidy-up", act=running(TIDY_UP))
            self.expect(1, "tidy-up")

    def test_two_applications(self):
        with sandbox():
            self.expect(1, TWO_APPLICATIONS)

    def test_two_applications_by_replay(self):
        with sandbox() as machine:
            self.expect(1, TWO_APPLICATIONS, REA_ORACLE="replay")
            self.assertEqual(list(machine.upper.glob("tmp/rea-task-*/solution")), [])

    def test_a_host_without_node_is_found_before_the_agent_starts(self):
        with sandbox():
            self.assertEqual(self.solve("add-milk", act=typing(MILK), REA_NODE="/absent/node"), (None, False))
        self.assertIn("Node", self.output)
        self.assertNotIn("Running agent", self.output)


class ComputerServer(unittest.TestCase):
    """The older server, which leaks its sockets into each command. The published cua-spacesd can't press keys."""

    def attempt(self, act):
        async def episode():
            async with RemoteDesktopSession(api_url="http://127.0.0.1:8000") as session:
                options = AgentOptions(oracle=False, agent_import_path="checks:Agent")
                work = run_episode(cb.make(str(SET / "add-milk")), 0, options, Path("episode"), session=session)
                return await asyncio.wait_for(work, 120)

        Agent.act = act
        with contextlib.redirect_stdout(io.StringIO()), patch.dict(os.environ, REA_KEEP="kept"):
            result = asyncio.run(episode())
        started, ended = result.timing["setup"]
        expect_quick_set_up(self, (ended - started).total_seconds())
        return result.reward, result.success

    def test_a_right_edit_in_the_window_and_then_a_wrong_one(self):
        with machines.desktop() as machine:
            start = [*machines.python_with("cua-servers"), "/opt/checks/cua-servers/computer_server_main.py"]
            machines.serve(machine, 8000, *start, "--host", "127.0.0.1", "--port", "8000")
            self.assertEqual(self.attempt(typing(MILK)), (1, True))
            # Out of steps, an agent has failed and still has a reward, which is why the README counts by the reward.
            self.assertEqual(self.attempt(typing("- buy tea", FailureMode.MAX_STEPS_EXCEEDED)), (0, False))
        kept = Path().glob("kept/add-milk/*/home/Documents/todo.txt")
        self.assertEqual(sorted(file.read_text().splitlines()[-1] for file in kept), [MILK, "- buy tea"])


class Loader(unittest.TestCase):
    def variants(self, task, split="train"):
        config = cb.make(str(SET / task), split=split).tasks_config_fn
        return config and config()

    def test_each_wording_is_a_variant_that_the_runner_can_place(self):
        variants = self.variants("add-milk")
        self.assertEqual([one.task_id for one in variants[:2]], ["add-milk", "add-milk__casual_1"])
        self.assertEqual(len(variants), 10)
        self.assertIn(f'"{MILK}"', variants[1].description)
        spec = resolve_env_spec(variants[0].computer, resolve_target("local"))
        self.assertEqual((spec.os_type, spec.image), ("linux", "example.test/office:1"))

    def test_a_task_is_in_its_own_split_and_in_that_of_rea_split(self):
        self.assertEqual([self.variants("no-kayak"), len(self.variants("no-kayak", "test"))], [None, 1])
        with patch.dict(os.environ, REA_SPLIT="test"):
            self.assertEqual([len(self.variants("no-kayak")), self.variants("add-milk")], [1, []])

    def test_cb_plans_the_readme_s_run(self):
        command = ["cb", "run", "dataset", SET, "--oracle", "--kind", "container", "--dry-run"]
        command += ["--task-filter", (SET / "test.tasks").read_text()]
        plan = roots.run(command, env=os.environ | {"REA_SPLIT": "test"})
        self.assertIn("no-kayak", plan)
        self.assertNotIn("add-milk", plan)
