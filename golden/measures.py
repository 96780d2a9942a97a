"""Writes digits/measures.json: scikit-learn's measures of the stored scores of the digits."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.metrics import accuracy_score, roc_auc_score, roc_curve

FOLDER = Path(__file__).parent / "digits"
RATES = (0.0, 0.01, 0.1)


def efficiency(is_signal: Any, scores: Any, most: float) -> float:
    false_positives, true_positives, _ = roc_curve(is_signal, scores, drop_intermediate=False)
    return float(true_positives[false_positives <= most].max())


def measures(labels: Any, scores: Any) -> dict[str, Any]:
    classes = [(labels == digit, scores[:, digit]) for digit in range(scores.shape[1])]
    return {
        "accuracy": accuracy_score(labels, scores.argmax(axis=1)),
        "auc": np.mean([roc_auc_score(*pair) for pair in classes]),
        "efficiency": {
            rate: np.mean([efficiency(*pair, rate) for pair in classes]) for rate in RATES
        },
    }


def main() -> None:
    labels = np.load(FOLDER / "labels.npy")
    files = {"design": "digits_csim.npy", "float": "keras.npy"}
    both = {name: measures(labels, np.load(FOLDER / file)) for name, file in files.items()}
    (FOLDER / "measures.json").write_text(json.dumps(both, indent=1) + "\n")


if __name__ == "__main__":
    main()
