"""Includes point down, and private headers live in folders."""
import unittest

from testing.layers import layers


class LayersTest(unittest.TestCase):
    def test_no_include_points_up(self):
        includes = layers.read_includes(layers.ROOT)
        self.assertIn("thrust/system/generic/scan.h", includes["thrust/scan.h"])
        self.assertEqual(layers.faults(includes), [])

    def test_a_backend_that_includes_a_front_end_is_found(self):
        self.assertEqual(layers.faults({"thrust/system/sequential/scan.h": ["thrust/pair.h", "thrust/scan.h"]}),
                         ["thrust/system/sequential/scan.h (serial primitives) includes thrust/scan.h (front ends)"])

    def test_only_customary_includes_may_point_up(self):
        text = ("#include <thrust/detail/cstdint.h>\n#include <thrust/detail/compatibility/customary_headers.h>\n"
                "#ifndef RAMJET_NO_CUSTOMARY_INCLUDES\n#include <thrust/device_new.h>\n#endif\n")
        self.assertEqual(layers.faults({"thrust/scan.h": layers.needed_includes(text)}),
                         ["thrust/scan.h (front ends) includes thrust/detail/cstdint.h (Thrust's private names)"])

    def test_a_header_in_no_layer_is_found(self):
        self.assertEqual(layers.faults({"thrust/detail/stray.h": []}),
                         ["thrust/detail/stray.h is in 0 layers of testing/layers/layers.py"])

    def test_generic_algorithms_reach_the_backends_only_through_the_primitives(self):
        reached = {other.split("/")[2] for header, included in layers.read_includes(layers.ROOT).items()
                   if header.startswith("thrust/system/generic/")
                   for other in included if other.startswith("thrust/system/")}
        self.assertEqual(reached, {"generic", "primitives"})
