import pickle

import pytest
import torch
from datasets import Dataset
from support import (
    IMPATIENT_MS,
    PLUGIN,
    SLOW,
    UNSUPPORTED,
    VARIANTS,
    column,
    constant,
    mixed_replies,
    respond,
)
from tokenizers import Tokenizer, models
from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast
from trl import GRPOConfig, GRPOTrainer

import mathcheck_rl.trl
from mathcheck_rl import MathCheckError
from mathcheck_rl.trl import Reward, dataset


@pytest.fixture(scope="module")
def reward():
    return Reward(plugins=[PLUGIN])


@pytest.fixture(scope="module")
def impatient():
    return Reward(check_timeout_ms=IMPATIENT_MS)


def tiny_trainer(folder, rewards, tasks, replies, steps=1, kind=GRPOTrainer):
    """A random model whose every token is a whole reply, so that chance alone earns rewards."""
    words = ["<pad>", "<end>", "<other>", *dict.fromkeys(replies)]
    vocabulary = models.WordLevel({word: index for index, word in enumerate(words)}, "<other>")
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=Tokenizer(vocabulary),
        pad_token="<pad>",
        eos_token="<end>",
        chat_template="{% for message in messages %}{{ message.content }}{% endfor %}",
    )
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
    model = LlamaForCausalLM(
        LlamaConfig(vocab_size=len(words), num_hidden_layers=1, eos_token_id=1, **sizes)
    )
    settings = GRPOConfig(
        output_dir=folder,
        use_cpu=True,
        bf16=False,
        report_to="none",
        save_strategy="no",
        max_steps=steps,
        logging_steps=1,
        learning_rate=0.02,
        per_device_train_batch_size=32,
        num_generations=16,
        max_completion_length=1,
    )
    return kind(
        model, reward_funcs=rewards, args=settings, train_dataset=tasks, processing_class=tokenizer
    )


@pytest.mark.parametrize(("format", "family"), VARIANTS)
def test_a_real_trainer_takes_steps_and_learns(tmp_path, reward, format, family):
    tasks = dataset(families=[family], count=1, format=format, plugins=[PLUGIN])
    replies, _ = mixed_replies([tasks[0]["answer"]] * 3, format)
    trainer = tiny_trainer(tmp_path, reward, tasks.select([0, 0]), replies, steps=12)
    trainer.train()
    logs = trainer.state.log_history[:-1]
    means = [log["rewards/mathcheck/mean"] for log in logs]
    assert trainer.state.global_step == 12
    assert means[0] < 0.5 < means[-1]
    assert means == [log["mathcheck/checked_success"] for log in logs]


def test_an_undecided_completion_has_no_advantage_in_a_real_trainer(tmp_path, impatient):
    def one_undecided(answer, **columns):
        """The first completion's check times out; the others are right."""
        columns["completions"] = [respond(1)] * len(answer)
        return impatient(answer=[column(SLOW), *answer[1:]], **columns)

    tasks = Dataset.from_list([{"prompt": "?", "answer": column(constant(1))}] * 2)
    trainer = tiny_trainer(tmp_path, one_undecided, tasks, ["reply"])
    trainer.train()
    log = trainer.state.log_history[0]
    assert log["mathcheck/operational_error"] == 1 / 32
    # Had it counted as wrong, the mean would be lower and there would be a gradient.
    assert (log["reward"], log["grad_norm"]) == (1, 0)


@pytest.mark.parametrize("place", ["beside another", "with no log_metric", "experimental"])
def test_raises_where_none_might_count_as_0(tmp_path, impatient, place):
    def other(completions, **_):
        return [0.5] * len(completions)

    def as_async_grpo_calls_it(log_metric, **columns):
        return impatient(**columns)

    rewards, kind = {
        "beside another": ([impatient, other], GRPOTrainer),
        "with no log_metric": ([as_async_grpo_calls_it, other], GRPOTrainer),
        "experimental": (
            impatient,
            type("T", (GRPOTrainer,), {"__module__": "trl.experimental.t"}),
        ),
    }[place]
    tasks = Dataset.from_list([{"prompt": "?", "answer": column(SLOW)}] * 2)
    with pytest.raises(MathCheckError, match="operational_error"):
        tiny_trainer(tmp_path, rewards, tasks, [respond(1)], kind=kind).train()


def test_gives_none_only_to_a_trl_that_skips_it(impatient, monkeypatch):
    call = {"completions": [respond(1)] * 2, "answer": [column(SLOW), column(constant(1))]}
    assert impatient(**call) == [None, 1.0]
    monkeypatch.setattr(mathcheck_rl.trl.metadata, "version", lambda _: "1.5.1")
    with pytest.raises(MathCheckError, match="operational_error"):
        impatient(**call)


@pytest.mark.parametrize(("format", "family"), VARIANTS)
def test_scores_texts_and_messages_alike_after_pickling(reward, format, family):
    tasks = dataset(families=family, count=4, format=format, client=reward.client)
    replies, expected = mixed_replies(tasks["answer"], format)
    copy = pickle.loads(pickle.dumps(reward))
    for wrap in (
        lambda text: text,
        lambda text: [{"role": "assistant", "content": text}, {"role": "tool", "content": "x"}],
        lambda text: [{"role": "assistant", "content": [{"type": "text", "text": text}]}],
    ):
        assert copy(tasks["prompt"], list(map(wrap, replies)), answer=tasks["answer"]) == expected


def test_a_message_without_text_earns_0(reward):
    silent = [[], [{"role": "assistant", "content": None}]]
    assert reward(completions=silent, answer=[column(constant(1))] * 2) == [0, 0]


def test_raises_for_an_unsupported_task_and_for_bad_arguments(reward):
    for completions, answer, message in [
        (["x"], [column(UNSUPPORTED)], "unsupported_task"),
        (["x"], ["42"], "must be the JSON text"),
        (["x"], None, "no such column"),
        ([None], [column(constant(1))], "a string or a list of messages"),
    ]:
        with pytest.raises(MathCheckError, match=message):
            reward(completions=completions, answer=answer)


def test_prompts_can_be_plain_text():
    [chat], [plain] = (
        dataset(families="bounded_sum", count=1, conversational=flag) for flag in (True, False)
    )
    assert chat["prompt"] == [{"role": "user", "content": plain["prompt"]}]
