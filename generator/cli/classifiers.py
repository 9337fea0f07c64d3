"""`syllabridge classifiers`: cross-validates the classifiers on prerequisite labels."""

from dataclasses import asdict
from pathlib import Path

from syllabridge import Adviser
from syllabridge.api.prerequisites import compare_classifiers, read_labels
from syllabridge.cli.messages import print_warnings
from syllabridge.cli.options import CatalogOption, JsonOption, print_json
from syllabridge.diagnostics import Problems


def compare_models(
    labels: Path | None = None, *, catalog: CatalogOption = None, json: JsonOption = False
) -> None:
    """Compare six classifiers and the default model on labeled prerequisites.

    Parameters
    ----------
    labels
        A table of concept, prerequisite and label (1 or 0). By default, the catalog's own.
    """
    pipeline, problems = Adviser(catalog).pipeline, Problems()
    labeled_pairs = read_labels(pipeline, labels, problems)
    print_warnings(problems, "they are skipped too")
    comparison = compare_classifiers(pipeline, labeled_pairs)
    if not json:
        print(
            f"{comparison.pair_count:,} labeled pairs, "
            f"cross-validated in {comparison.fold_count} folds\n"
        )
        print(f"{'Classifier':<24}{'Accuracy':>10}{'Precision':>11}{'Recall':>8}{'F1':>7}")
    for row in comparison.scores:
        if json:
            print_json(asdict(row))
        else:
            print(
                f"{row.classifier:<24}{row.accuracy:>10.3f}{row.precision:>11.3f}"
                f"{row.recall:>8.3f}{row.f1:>7.3f}"
            )
    if not json:
        print("\nTo use one, set `classifier` under `concepts` in catalog.yaml.")
