"""The program in this folder calls every algorithm that the public headers declare."""
import pathlib
import re
import unittest

HERE = pathlib.Path(__file__).resolve().parent
THRUST = HERE.parents[1] / "thrust"
NOT_ALGORITHMS = {"free", "return_temporary_buffer"}


def text_of(paths):
    return "\n".join(path.read_text() for path in paths)


class Coverage(unittest.TestCase):
    def test_every_algorithm_is_called(self):
        declared = set(re.findall(r"RAMJET_DISPATCH\w*\((\w+),", text_of(THRUST.glob("*.h"))))
        declared |= set(re.findall(r"RAMJET_API void (\w+_into)\(", text_of(THRUST.glob("into/*.h"))))
        self.assertGreater(len(declared), 120)
        program = text_of(HERE.glob("*.cpp"))
        called = set(re.findall(r"thrust::(\w+)\(", program))
        called.update(*re.findall(r"CHECK_SET_OPERATION\((\w+),\s+(\w+),", program))
        self.assertEqual(declared - NOT_ALGORITHMS - called, set())
