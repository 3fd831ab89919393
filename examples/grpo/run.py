"""Carries out a frozen pilot: warm-up, baseline, GRPO, evaluation and decision.

Usage: python run.py FOLDER, where `mathcheck pilot freeze` wrote FOLDER.
"""

import argparse
import hashlib
import json
import os
from pathlib import Path
from typing import Any

# TRL reports usage unless this is set before the Hub's client is imported.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

import torch
from mathcheck_rl.trl import dataset
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer, set_seed

from endpoint import evaluate
from pilot import Pilot
from training import train
from warm_up import warm_up


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    pilot = Pilot(parser.parse_args().folder)
    protocol = pilot.protocol
    if protocol["decoding"]["temperature"] != 0 or protocol["system"] is not None:
        parser.error("expected a protocol with temperature 0 and no system message")

    tasks = dataset(file=pilot.folder / "train.jsonl")
    model, tokenizer = load(protocol)
    warm_up(model, tokenizer, tasks, **protocol["training"]["settings"]["warm_up"])
    save(model, pilot.folder / "adapter-before")
    evaluate(pilot, "before", model, tokenizer)

    pilot.run("train", "begin")
    summary = train(pilot, model, tokenizer, tasks)
    (pilot.folder / "training.json").write_text(json.dumps(summary, indent=2) + "\n")
    pilot.run("train", "finish", checkpoint=save(model, pilot.folder / "adapter-after"))

    evaluate(pilot, "after", model, tokenizer)
    pilot.run("analyze")
    print(pilot.run("confirm"))


def load(protocol: dict[str, Any]) -> tuple[Any, Any]:
    """The model, with the one adapter that both the warm-up and GRPO train."""
    settings = protocol["training"]["settings"]
    set_seed(settings["seed"])
    torch.set_num_threads(settings["threads"])
    name, revision = protocol["model"]["name"], protocol["model"]["revision"]
    base = AutoModelForCausalLM.from_pretrained(name, revision=revision, dtype=settings["dtype"])
    model = get_peft_model(base, LoraConfig(task_type="CAUSAL_LM", **settings["lora"]))
    return model.to(settings["device"]), AutoTokenizer.from_pretrained(name, revision=revision)


def save(model: Any, folder: Path) -> str:
    """Gives the digest of the adapter's weights."""
    model.save_pretrained(folder, save_embedding_layers=False)
    weights = (folder / "adapter_model.safetensors").read_bytes()
    return f"sha256:{hashlib.sha256(weights).hexdigest()}"


if __name__ == "__main__":
    main()
