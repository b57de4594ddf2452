"""Differences that come from two of the port's variables sharing their memory."""

from pyport.parity.locate.alignment.witness import Witness
from pyport.parity.locate.causes.cause import Cause
from pyport.parity.locate.causes.inputs import latest, statement
from pyport.parity.locate.trace import Event


def is_unmeant(event: Event) -> bool:
    """Say whether a variable has changed because a plain `a = b` gave it a second name."""
    if event.by is None:
        return False
    writer, maker = event.by
    names = {maker.name, maker.expression.only}
    return (
        maker.kind == "assign"
        and not maker.expression.subscripts
        and names == {writer.name, event.history.name}
        and "." not in maker.name + maker.expression.only
    )


def shared_write(witness: Witness, cause: Cause) -> Cause:
    """Explain a port's variable that was changed through another one."""
    ours, theirs = cause.events
    assert theirs.by is not None
    writer, maker = theirs.by
    direct = latest(theirs, writer)
    blamed = direct if maker.kind == "parameter" and direct else latest(theirs, maker) or theirs
    name, where = theirs.history.name, f"{writer.file.name}:{writer.line}"
    if blamed is direct:
        reason = (
            f"MATLAB passes a copy and Python a view of the same array, so this also changes the caller's {name}. "
            f"Start with {maker.name} = {maker.name}.copy()."
        )
    else:
        reason = (
            f"this makes a view where MATLAB copies, so writing to {writer.name} at {where} also changes "
            f"{name}. Add .copy()."
        )
    certain = statement(blamed).kind != "parameter"
    return Cause(witness.mate(blamed) or ours, blamed, reason=reason, shown=cause, certain=certain)
