from typing import Any

import openai
import verifiers.v1 as vf
from verifiers.v1.harnesses.null import NullHarness
from verifiers.v1.runtimes import ProgramResult
from verifiers.v1.runtimes.subprocess import SubprocessRuntime


class MathCheckHarness(NullHarness):
    """Gives the model no shell, with which it could search a bounded task instead of solving it.

    On this machine it makes its one model call itself. The null harness would start a program for
    each rollout, which in 0.3.0 fails with the newest release of the `openai` that it downloads.
    """

    async def setup(self, runtime: vf.Runtime) -> None:
        if not isinstance(runtime, SubprocessRuntime):
            await super().setup(runtime)

    async def launch(
        self,
        ctx: Any,
        trace: vf.Trace,
        runtime: vf.Runtime,
        endpoint: str,
        secret: str,
        mcp_urls: dict[str, str],
        data: vf.TaskData,
        **others: Any,
    ) -> ProgramResult:
        system, prompt = self.resolve_prompt(data)
        if mcp_urls or not isinstance(prompt, str) or not isinstance(runtime, SubprocessRuntime):
            return await super().launch(
                ctx, trace, runtime, endpoint, secret, mcp_urls, data, **others
            )
        texts = {"system": system, "user": prompt}
        messages = [{"role": role, "content": text} for role, text in texts.items() if text]
        direct = openai.DefaultAsyncHttpxClient(trust_env=False)  # The endpoint is on loopback.
        try:
            async with openai.AsyncOpenAI(
                base_url=endpoint, api_key=secret, timeout=None, http_client=direct
            ) as model:
                await model.chat.completions.create(model=ctx.model, messages=messages)
        except openai.APIError as error:
            # Verifiers tells a failure from a turn that it refused itself.
            return ProgramResult(exit_code=1, stdout="", stderr=str(error))
        return ProgramResult(exit_code=0, stdout="", stderr="")
