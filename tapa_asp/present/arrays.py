"""Write the header of NumPy's .npy format, so that solutions can follow it as they come."""

from io import BytesIO

from numpy.lib import format as npy

from ..model.packed_solutions import BitLayout


def header(layout: BitLayout, count: int) -> bytes:
    """Return the header for this many solutions. NumPy pads it, so its length is the same for any count."""
    empty = layout.pack([]).array()
    fields = {
        "descr": npy.dtype_to_descr(empty.dtype),
        "fortran_order": False,
        "shape": (count, *empty.shape[1:]),
    }
    stream = BytesIO()
    npy.write_array_header_2_0(stream, fields)
    return stream.getvalue()
