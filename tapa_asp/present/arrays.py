"""The header of NumPy's .npy format."""

from io import BytesIO

from numpy.lib import format as npy

from ..model.blocks import Columns


def header(columns: Columns, count: int) -> bytes:
    """NumPy pads it, so that it is as long for any count."""
    empty, stream = columns.block([]).array(), BytesIO()
    fields = {"descr": npy.dtype_to_descr(empty.dtype), "fortran_order": False, "shape": (count, *empty.shape[1:])}
    npy.write_array_header_2_0(stream, fields)
    return stream.getvalue()
