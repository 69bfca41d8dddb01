"""Every header follows THRUST_WRAPPED_NAMESPACE."""
import unittest

from testing.layers import layers, namespaces


class NamespacesTest(unittest.TestCase):
    def test_every_header_wraps_its_namespace(self):
        headers = sorted((layers.ROOT / "thrust").rglob("*.h"))
        self.assertIn(layers.ROOT / "thrust/scan.h", headers)
        self.assertEqual([fault for path in headers for fault in namespaces.faults(str(path), path.read_text())], [])

    def test_a_header_that_forgets_is_found(self):
        self.assertEqual(namespaces.faults("a.h", "#pragma once\nnamespace thrust::detail {\n}\n"),
                         ["a.h:2: put the namespace between THRUST_NS_PREFIX and THRUST_NS_POSTFIX"])
        self.assertEqual(namespaces.faults("a.h", "THRUST_NS_PREFIX\nnamespace thrust {\n}\n"),
                         ["a.h: THRUST_NS_POSTFIX is missing"])

    def test_the_global_name_is_found_outside_comments(self):
        self.assertEqual(namespaces.faults("a.h", "// ::thrust\nusing ::thrust::pair;\n"),
                         ["a.h:2: write THRUST_NS_QUALIFIER for ::thrust"])
