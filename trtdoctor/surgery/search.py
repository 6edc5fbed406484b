"""Finds the node behind a crash or a nameless error, by building parts of the graph."""

from collections.abc import Sequence

from trtdoctor.build.builder import Builder
from trtdoctor.case import Build
from trtdoctor.graph.model import Model
from trtdoctor.graph.nodes import Node
from trtdoctor.settings import Settings
from trtdoctor.surgery.cut import part
from trtdoctor.surgery.failure import signature


class Search:
    def __init__(self, model: Model, failure: Build, builder: Builder, settings: Settings) -> None:
        self._model, self._builder, self._settings = model, builder, settings
        self._wanted = signature(failure)

    def fails(self, nodes: Sequence[Node]) -> bool:
        """Whether these nodes alone fail as the whole did."""
        piece = part(self._model, nodes) if self._builder.seconds_left > 0 else None
        purpose = f"{len(nodes)} of its nodes"
        return piece is not None and signature(self._builder.build(piece, self._settings, purpose)) == self._wanted

    def smallest(self, suspects: Sequence[Node] = ()) -> list[Node]:
        """A suspect that fails alone, else the shortest run of nodes that bisection finds to fail."""
        if alone := next((node for node in suspects if self.fails([node.root])), None):
            return [alone.root]
        nodes = [node for node in self._model.main.nodes if node.op != "Constant"]
        nodes = nodes[: self._shortest(nodes)]
        if len(nodes) > 1 and self.fails(nodes[-1:]):
            return nodes[-1:]
        return nodes[len(nodes) - self._shortest(nodes[::-1]) :]

    def _shortest(self, nodes: list[Node]) -> int:
        """The length of the shortest start of the list that fails, given that all of it does."""
        passes, fails = 0, len(nodes)
        while fails - passes > 1:
            middle = (passes + fails) // 2
            passes, fails = (passes, middle) if self.fails(nodes[:middle]) else (middle, fails)
        return fails
