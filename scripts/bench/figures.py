"""What a measurement prints and returns."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    what: str
    value: float
    bound: float
    at_least: bool = False

    @property
    def is_met(self) -> bool:
        return self.value >= self.bound if self.at_least else self.value <= self.bound

    def __str__(self) -> str:
        return f"{self.what}: {self.value:.3g} (at {'least' if self.at_least else 'most'} {self.bound:g})"


def show(title: str, figures: dict[str, float], unit: str) -> None:
    print(f"\n{title}")
    for name, figure in figures.items():
        print(f"  {name:<18}{figure:>9.2f} {unit}", flush=True)
