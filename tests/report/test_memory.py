import pytest

from bot.report.memory import format_size, read_memory

GIB = 2**30


@pytest.mark.parametrize(
    "message",
    [
        "Tried to allocate 2.00 GiB (GPU 0; 16.00 GiB total capacity; 9.00 GiB already allocated; 1024.00 MiB free; 2.00 GiB cached)",
        "Tried to allocate 2.00 GiB (GPU 0; 16.00 GiB total capacity; 9.00 GiB already allocated; 1.00 GiB free; 11.00 GiB reserved in total by PyTorch)",
        "Tried to allocate 2.00 GiB. GPU 0 has a total capacty of 16.00 GiB of which 1.00 GiB is free. Of the allocated memory\n"
        "9.00 GiB is allocated by PyTorch, and 2.00 GiB is reserved by PyTorch but unallocated.",
    ],
    ids=["cached", "reserved in total", "current, wrapped"],
)
def test_each_of_pytorchs_wordings_gives_the_same_figures(message):
    expected = {"requested": 2, "total": 16, "allocated": 9, "free": 1, "slack": 2, "outside": 4}
    assert read_memory(message) == {name: size * GIB for name, size in expected.items()}


@pytest.mark.parametrize(
    ("dtype", "size"), [("float", 4000), ("half", 2000), ("int64", 8000), ("string", None)]
)
def test_a_shape_and_type_give_the_request(dtype, size):
    assert (
        read_memory(f"OOM when allocating tensor with shape[10,100] and type {dtype}").get("requested")
        == size
    )


@pytest.mark.parametrize(("size", "text"), [(0, "0 bytes"), (51_197_952, "48.8 MiB"), (2 * GIB, "2 GiB")])
def test_sizes_are_shown_short(size, text):
    assert format_size(size) == text
