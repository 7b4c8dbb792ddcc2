"""--format npy: the solutions of one puzzle as a NumPy array."""

from ...model.errors import InputError
from ...model.results import Result
from ...present.arrays import header
from ...reading.sources import Unreadable
from ...running.outcome import Outcome
from .writer import Writer


class NpyWriter(Writer):
    """Writes solutions as they come. The header holds their number, so it is written again at the end."""

    def write(self, outcome: Outcome[Result]) -> Result:
        if not self.out.can_go_back:
            raise InputError("an .npy file cannot be written to a pipe. Name a file with -o.")
        self._refuse_a_second_puzzle()
        count = 0
        for batch in self.session.follow(outcome):
            if not batch:
                continue
            packed = outcome.packed(batch)
            if count == 0:
                self.out.write(header(packed.layout, 0))
            self.out.write(packed.array().tobytes())
            count += len(packed)
        result = outcome.result()
        if outcome.layout:
            self.out.write_over_the_start(header(outcome.layout, count))
        self.say_verdict(result)
        return result

    def write_unreadable(self, entry: Unreadable) -> None:
        self._refuse_a_second_puzzle()

    def _refuse_a_second_puzzle(self) -> None:
        if self.puzzles_written:
            raise InputError("an .npy file holds the solutions of one puzzle. Pick one, as with --index.")
        self.puzzles_written += 1
