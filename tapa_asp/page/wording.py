"""The texts of messages, as the workbench takes them."""

from ..model.messages import Message
from .message_texts import fault_line, file_name, is_at_a_limit, text_of

__all__ = ["fault_line", "file_name", "is_at_a_limit", "worded"]


def worded(message: Message) -> dict[str, str]:
    return {"text": text_of(message)}
