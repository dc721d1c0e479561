"""Harbor's own lint, jobs and trials, with each container as a root that its Dockerfile made."""

import asyncio
import json
import shlex
import unittest
from pathlib import Path

import machines
import roots
from harbor.agents.base import BaseAgent
from harbor.agents.capabilities import AgentCapabilities
from harbor.models.registry import Registry
from harbor.models.trial.config import TrialConfig
from harbor.trial.trial import Trial
from machines import MILK, SETS, TIDY_UP, TWO_APPLICATIONS

SET = SETS / "harbor"
PROVIDER = "chroot_environment:ChrootEnvironment"


class Agent(BaseAgent):
    """Reaches the desktop as a real one does: from its own container, at the address that the task gives."""

    act = None
    capabilities = AgentCapabilities(mcp_servers=True)

    @staticmethod
    def name():
        return "scripted"

    def version(self):
        return "1"

    async def setup(self, environment):
        self.environment = environment

    async def run(self, instruction, environment, context):
        await Agent.act(self)

    async def call(self, tool, **arguments):
        body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
        headers = ["-H", "Content-Type: application/json", "-H", "Accept: application/json, text/event-stream"]
        done = await self.environment.exec(
            shlex.join(["curl", "-sS", *headers, "-d", json.dumps(body), self.mcp_servers[0].url])
        )
        result = json.loads(done.stdout or done.stderr)["result"]
        assert not result.get("isError"), result
        return result["content"]

    async def add_line(self, line):
        assert (await self.call("screenshot"))[0]["type"] == "image"
        await self.call("key", keys="ctrl+End")
        await self.call("type", text=line)
        await self.call("key", keys="ctrl+s")


class Trials(unittest.TestCase):
    def trial(self, task, act=None, **agent):
        """The reward or None, and the type of the exception or None."""
        Agent.act = act
        config = TrialConfig.model_validate(
            {
                "task": {"path": SET / task},
                "agent": {"import_path": "checks:Agent", **agent} if act else agent,
                "environment": {"import_path": PROVIDER},
            }
        )

        async def run():
            return await (await Trial.create(config)).run()

        result = asyncio.run(run())
        self.folder, failure = config.trials_dir / config.trial_name, result.exception_info
        logs = [*self.folder.glob("*/*.txt"), self.folder / "trial.log"]
        self.log = "\n".join([failure.exception_traceback if failure else "", *(log.read_text() for log in logs)])
        return result.verifier_result and result.verifier_result.rewards["reward"], failure and failure.exception_type

    def expect(self, reward, task, act=None, **agent):
        self.assertEqual(self.trial(task, act, **agent), (reward, None), self.log)

    def test_the_oracle(self):
        self.expect(1, "add-milk", name="oracle")

    def test_settings_folders_and_modes(self):
        self.expect(1, "tidy-up", lambda agent: agent.environment.service_exec(f"cd; {TIDY_UP}", service="desktop"))

    def test_two_applications_by_replay(self):
        self.expect(1, TWO_APPLICATIONS, name="oracle", env={"REA_ORACLE": "replay"})
        self.assertIn("The recorded input was played.", self.log)

    def test_no_attempt_by_an_agent_that_finds_no_answer_and_no_way_in(self):
        async def look(agent):
            main, desktop = agent.environment.services["main"], agent.environment.services["desktop"]
            self.assertEqual(machines.answers_in(main.upper, desktop.upper, *desktop.image.layers[-2:]), [])
            knock = "curl -sS -o /dev/null -w %{http_code} -H 'Oracle-Key: wrong' -d '' http://desktop:8001/solve"
            self.assertEqual((await agent.environment.exec(knock)).stdout, "403")

        self.expect(0, "add-milk", look)

    def test_a_right_edit_through_the_tools(self):
        self.expect(1, "add-milk", lambda agent: agent.add_line(MILK))
        self.assertIn(MILK, (self.folder / "verifier/home/Documents/todo.txt").read_text())

    def test_a_wrong_edit_by_an_agent_that_then_runs_out_of_time(self):
        async def dawdle(agent):
            await agent.add_line("- buy tea")
            raise TimeoutError

        self.assertEqual(self.trial("add-milk", dawdle), (0, "AgentTimeoutError"), self.log)
        self.assertIn("- buy tea", (self.folder / "verifier/home/Documents/todo.txt").read_text())

    def test_declining_with_the_tool(self):
        self.expect(1, "no-kayak", lambda agent: agent.call("reply", kind="stop", text="There is no kayak."))

    def test_no_reward_when_the_desktop_is_lost(self):
        outcome = self.trial("add-milk", lambda agent: agent.environment.stop_service("desktop"))
        self.assertEqual(outcome, (None, "RewardFileNotFoundError"), self.log)
        self.assertIn("did not arrive", self.log)


class Commands(unittest.TestCase):
    def test_lint_finds_nothing(self):
        roots.run(["harbor", "lint", SET / "add-milk"])

    def test_the_index_names_every_task(self):
        (dataset,) = Registry.from_path(SET / "registry.json").datasets
        self.assertEqual({SET / task.path for task in dataset.tasks}, {file.parent for file in SET.glob("*/task.toml")})

    def test_the_readme_s_job_runs_one_split(self):
        jobs = Path("jobs").resolve()
        roots.run(
            ["harbor", "run", "-c", "test.job.json", "-a", "oracle", "-e", PROVIDER, "-n", "1", "-o", jobs], cwd=SET
        )
        results = [json.loads(file.read_text()) for file in jobs.glob("*/*/result.json")]
        rewards = {result["task_name"]: (result["verifier_result"] or {}).get("rewards") for result in results}
        self.assertEqual(rewards, {"rea/no-kayak": {"reward": 1}, "rea/which-sam": {"reward": 1}})
