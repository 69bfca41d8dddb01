"""The IR scan tells a pointer to a local variable from any other, however the pointer was computed."""
import unittest

from testing.kernels.checked_compile import misplaced_objects

LOCAL = "%local = addrspacecast ptr addrspace(5) %slot to ptr"


def findings(*definitions, pointer="ptr"):
    """Scans a function that defines %p and casts it to private memory."""
    cast = f"%private = addrspacecast {pointer} %p to ptr addrspace(5)"
    return misplaced_objects("\n  ".join(["define void @f() {", LOCAL, *definitions, cast]) + "\n}\n")


class IrScanTest(unittest.TestCase):
    def test_accepts_offsets_and_choices_of_locals(self):
        self.assertEqual(findings("%p = getelementptr i8, ptr %local, i64 %i"), [])
        self.assertEqual(findings("%p = select i1 %c, ptr %local, ptr null"), [])
        self.assertEqual(
            findings("%p = phi ptr [ %local, %0 ], [ %next, %1 ]", "%next = getelementptr i8, ptr %p, i64 4"), [])

    def test_reports_global_and_shared_memory(self):
        for pointer in ("ptr addrspace(1)", "ptr addrspace(3)"):
            self.assertEqual(findings(f"%p = getelementptr i8, {pointer} %argument, i64 %i", pointer=pointer), ["f"])
            self.assertEqual(findings(f"%p = addrspacecast {pointer} %argument to ptr"), ["f"])

    def test_reports_a_pointer_of_unknown_origin(self):
        self.assertEqual(findings("%p = load ptr, ptr %local"), ["f"])
        self.assertEqual(findings("%p = getelementptr i8, ptr %argument, i64 %i"), ["f"])

    def test_reports_a_choice_with_one_wrong_side(self):
        self.assertEqual(findings("%p = phi ptr [ %local, %0 ], [ %argument, %1 ]"), ["f"])
        self.assertEqual(
            findings("%p = select i1 %c, ptr %local, ptr addrspacecast (ptr addrspace(3) @tile to ptr)"), ["f"])
