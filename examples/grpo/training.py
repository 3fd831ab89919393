"""GRPO with MathCheck's reward, held to the pilot's budget and timed."""

from time import perf_counter
from typing import Any

import torch
from mathcheck_rl.trl import Reward
from torch import Tensor
from transformers import TrainerCallback
from trl import GRPOConfig, GRPOTrainer

from pilot import Pilot
from policy import generate, reply_logits

STEPS_PER_CHARGE = 10


def train(pilot: Pilot, model: Any, tokenizer: Any, tasks: Any) -> dict[str, Any]:
    """Gives the time spent, and TRL's metrics for each block of `logging_steps` steps."""
    plan = pilot.protocol["training"]
    settings = plan["settings"]
    config = GRPOConfig(
        output_dir=str(pilot.folder / "trainer"),
        num_generations=plan["group_size"],
        num_train_epochs=plan["epochs"],
        per_device_train_batch_size=plan["group_size"] * settings["prompts_per_step"],
        max_completion_length=pilot.protocol["decoding"]["max_tokens"],
        seed=settings["seed"],
        use_cpu=settings["device"] == "cpu",
        bf16=settings["dtype"] == "bfloat16",
        activation_checkpointing=False,  # It would discard the shared prompt's cache.
        pad_to_multiple_of=None,
        save_strategy="no",
        report_to="none",
        disable_tqdm=True,
        **settings["grpo"],
    )
    reward = TimedReward()
    budget = Budget(pilot, minutes=settings["max_training_minutes"])
    trainer = SharedPromptTrainer(
        model,
        reward_funcs=reward,
        args=config,
        train_dataset=tasks,
        processing_class=tokenizer,
        callbacks=[budget],
    )
    trainer.train()
    return {
        "steps": trainer.state.global_step,
        "planned_steps": trainer.state.max_steps,
        "step_seconds": budget.step_seconds,
        "reward_seconds": reward.seconds,
        "reward_share": reward.seconds / budget.step_seconds,
        "log": trainer.state.log_history,
    }


class TimedReward(Reward):
    seconds = 0.0

    def __call__(self, *args: Any, **columns: Any) -> list[float | None]:
        start = perf_counter()
        rewards = super().__call__(*args, **columns)
        self.seconds += perf_counter() - start
        return rewards


class Budget(TrainerCallback):
    """Charges rollouts before they are sampled, times the steps, and stops after `minutes`."""

    def __init__(self, pilot: Pilot, minutes: float) -> None:
        self.pilot = pilot
        self.deadline = perf_counter() + minutes * 60
        self.step_seconds = 0.0

    def on_step_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if state.global_step % STEPS_PER_CHARGE == 0:
            steps = min(STEPS_PER_CHARGE, state.max_steps - state.global_step)
            self.pilot.run("train", "charge", calls=steps * args.generation_batch_size)
        self.step_start = perf_counter()

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self.step_seconds += perf_counter() - self.step_start
        if perf_counter() > self.deadline:
            control.should_training_stop = control.should_log = True


class SharedPromptTrainer(GRPOTrainer):
    """TRL's own loss, on `policy`'s passes. It overrides private methods of the pinned release."""

    def _generate_single_turn(self, prompt_ids: list[list[int]], *_: Any, **__: Any) -> Any:
        how = {"generation_config": self.generation_config}
        return generate(self.model, self.processing_class, prompt_ids, **how), None, None

    def _get_per_token_logps_and_entropies(
        self, model: Any, ids: Tensor, mask: Tensor, reply_length: int, *_: Any, **__: Any
    ) -> Any:
        logits = reply_logits(model, ids, mask, reply_length) / self.temperature
        log_probabilities = logits.log_softmax(dim=-1)
        chosen = log_probabilities.gather(-1, ids[:, -reply_length:, None]).squeeze(-1)
        with torch.no_grad():
            entropies = -(log_probabilities.exp() * log_probabilities).sum(dim=-1)
        return chosen, entropies, None
