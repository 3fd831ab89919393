"""Teaches the response format with random answers, so that no answer key enters."""

import random
import sys
from typing import Any

import torch
from torch.nn.functional import cross_entropy

from policy import encode, left_padded, reply_logits

OPENING = '```json\n{"answer": '
CLOSING = "}\n```"


def warm_up(
    model: Any, tokenizer: Any, tasks: Any, *, steps: int, batch_size: int, learning_rate: float
) -> None:
    """Trains on the first `steps * batch_size` tasks.

    The digits, and the token that ends them, carry no loss. Teaching the model to guess would
    lower the baseline, and unlearning that would pass for a gain.
    """
    opening = tokenizer.encode(OPENING, add_special_tokens=False)
    closing = tokenizer.encode(CLOSING + tokenizer.eos_token, add_special_tokens=False)
    optimizer = torch.optim.AdamW(model.parameters(), lr=learning_rate)
    model.train()
    for step, batch in enumerate(tasks.take(steps * batch_size).iter(batch_size), start=1):
        # One answer to a batch keeps its replies aligned.
        digits = tokenizer.encode(str(random.randrange(30)), add_special_tokens=False)
        reply = opening + digits + closing
        taught = [*range(len(opening)), *range(len(opening) + len(digits) + 1, len(reply))]
        rows = [encode(tokenizer, prompt) + reply for prompt in batch["prompt"]]
        ids, mask = left_padded(rows, model.device)
        logits = reply_logits(model, ids, mask, len(reply))[:, taught]
        loss = cross_entropy(logits.flatten(0, 1), ids[:, -len(reply) :][:, taught].flatten())
        torch.autograd.backward(loss)
        optimizer.step()
        optimizer.zero_grad()
        print(f"warm-up step {step} of {steps}: loss {loss.item():.3f}", file=sys.stderr)
