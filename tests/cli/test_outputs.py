"""The file that a long command makes."""

from mythtable.cli.outputs import output_path, write_output


def test_a_name_that_is_taken_during_the_work_costs_neither_file(tmp_path):
    path = output_path(tmp_path / "weights.npz", "", ".npz")
    path.write_text("precious")
    written = write_output(path, b"hours of work")
    assert (written.name, written.read_text(), path.read_text()) == ("weights-2.npz", "hours of work", "precious")
