"""Sharing a prompt must change the cost and nothing else."""

from types import SimpleNamespace

import pytest
import torch
from peft import LoraConfig, get_peft_model
from transformers import LlamaConfig, LlamaForCausalLM

from policy import generate, left_padded, reply_logits

PROMPTS = [[5, 6, 7, 8, 9], [9, 0, 4], [5, 6, 7, 8, 9], [9, 0, 4]]
REPLIES = [[3, 4, 5], [6, 7, 8], [9, 3, 3], [4, 4, 6]]
END = 2


@pytest.fixture
def model():
    torch.manual_seed(0)
    config = LlamaConfig(
        vocab_size=32,
        hidden_size=16,
        intermediate_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        initializer_range=0.5,
        eos_token_id=END,
    )
    lora = LoraConfig(task_type="CAUSAL_LM", target_modules="all-linear", init_lora_weights=False)
    return get_peft_model(LlamaForCausalLM(config), lora)


def test_logits_and_gradients_are_those_of_separate_passes(model):
    rows = [prompt + reply for prompt, reply in zip(PROMPTS, REPLIES, strict=True)]
    shared = reply_logits(model, *left_padded(rows, model.device), 3)
    separate = torch.cat([model(input_ids=torch.tensor([row])).logits[:, -4:-1] for row in rows])
    weights = [each for each in model.parameters() if each.requires_grad]
    gradients = [torch.autograd.grad(each.square().mean(), weights) for each in (shared, separate)]
    torch.testing.assert_close(shared, separate, atol=1e-4, rtol=1e-4)
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-4)


def test_replies_are_those_of_separate_calls(model):
    how = {"do_sample": False, "max_new_tokens": 6}
    separate = [
        model.generate(input_ids=torch.tensor([prompt]), **how)[0, len(prompt) :].tolist()
        for prompt in PROMPTS
    ]
    assert generate(model, SimpleNamespace(eos_token_id=END), PROMPTS, **how) == separate


def test_each_distinct_prompt_is_read_once(model):
    shapes = []
    embeddings = model.get_input_embeddings()
    embeddings.register_forward_pre_hook(lambda _, inputs: shapes.append(tuple(inputs[0].shape)))
    generate(model, SimpleNamespace(eos_token_id=END), PROMPTS, max_new_tokens=1)
    assert shapes == [(2, 4), (4, 1)]
