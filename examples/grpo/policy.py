"""Sampling and scoring that read each distinct prompt once.

A prompt is several times as long as its reply, and a whole GRPO group shares it.
"""

from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence


def generate(model: Any, tokenizer: Any, prompts: list[list[int]], **how: Any) -> list[list[int]]:
    """The replies' tokens. One that was not cut off ends with the end-of-sequence token."""
    ids, mask = left_padded(prompts, model.device)
    with torch.no_grad():
        cache = _read_prompts(model, ids[:, :-1], mask[:, :-1])
        output = model.generate(input_ids=ids, attention_mask=mask, cache=cache, **how)
    end = tokenizer.eos_token_id
    replies: list[list[int]] = output[:, ids.size(1) :].tolist()
    return [reply[: reply.index(end) + 1] if end in reply else reply for reply in replies]


def reply_logits(model: Any, ids: Tensor, mask: Tensor, reply_length: int) -> Tensor:
    """The logits that predict the last `reply_length` tokens. Gradients reach the prompt."""
    split = -reply_length - 1
    output = model(
        input_ids=ids[:, split:-1],
        attention_mask=mask[:, :-1],
        position_ids=_positions(mask)[:, split:-1],
        cache=_read_prompts(model, ids[:, :split], mask[:, :split]),
    )
    logits: Tensor = output.logits.float()
    return logits


def encode(tokenizer: Any, messages: list[dict[str, str]]) -> list[int]:
    return list(
        tokenizer.apply_chat_template(messages, add_generation_prompt=True, return_dict=False)
    )


def left_padded(rows: list[list[int]], device: torch.device) -> tuple[Tensor, Tensor]:
    """The tokens and their attention mask."""
    tensors = [torch.tensor(row, device=device) for row in rows]
    ids = pad_sequence(tensors, batch_first=True, padding_value=-1, padding_side="left")
    return ids.clamp(min=0), (ids >= 0).long()


def _read_prompts(model: Any, ids: Tensor, mask: Tensor) -> Any:
    """A cache of keys and values with a row for each row of `ids`."""
    distinct, rows = ids.masked_fill(mask == 0, -1).unique(dim=0, return_inverse=True)
    mask = (distinct >= 0).long()
    cache = model(
        input_ids=distinct.clamp(min=0),
        attention_mask=mask,
        position_ids=_positions(mask),
        use_cache=True,
        logits_to_keep=1,
    ).past_key_values
    cache.batch_select_indices(rows)
    return cache


def _positions(mask: Tensor) -> Tensor:
    return (mask.cumsum(dim=1) - 1).clamp(min=0)
