"""The reference builds without a warning, and describes every public function."""
import pathlib
import re
import shutil
import subprocess
import tempfile
import unittest
from xml.etree import ElementTree

from testing.cmake.in_folder import ROOT


def text_of(element, *tags):
    return " ".join("".join(text for tag in tags for text in element.find(tag).itertext()).split())


def description_of(element):
    return text_of(element, "briefdescription", "detaileddescription")


class ReferenceTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="with space ")
        cls.addClassCleanup(folder.cleanup)
        for part in ["scripts", "reference", "thrust", "platforms"]:
            shutil.copytree(ROOT / part, f"{folder.name}/{part}")
        index = subprocess.check_output(["env", "-uRAMJET_BUILD_DIR", f"{folder.name}/scripts/reference"], text=True)
        cls.html = pathlib.Path(index.strip()).parent
        cls.functions = [(compound.findtext("title") or compound.findtext("compoundname"), member)
                         for file in cls.html.parent.glob("xml/*.xml")
                         for compound in ElementTree.parse(file).iter("compounddef")
                         for member in compound.iter("memberdef") if member.find("param") is not None or
                         member.get("kind") == "function"]

    def descriptions(self, page, name):
        return [description_of(member) for title, member in self.functions
                if (title, member.findtext("name")) == (page, name)]

    def test_each_function_has_a_description(self):
        def needs_one(member):
            arguments = text_of(member, "argsstring")
            is_deduction_guide = re.match(r"\(.*\) ->", arguments) and not text_of(member, "type")
            return not is_deduction_guide and not re.search(r"=(default|delete)$", arguments)

        self.assertGreater(len(self.functions), 1000)
        self.assertEqual(sorted({f"{title}: {member.findtext('name')}" for title, member in self.functions
                                 if needs_one(member) and not description_of(member)}), [])

    def test_each_algorithm_is_on_the_page_of_its_header(self):
        algorithms = {(f"thrust/{header.name}", name) for header in ROOT.glob("thrust/*.h")
                      for name in re.findall(r"RAMJET_DISPATCH\w*\((\w+), policy", header.read_text())}
        self.assertGreater(len(algorithms), 90)
        self.assertEqual([algorithm for algorithm in algorithms if not self.descriptions(*algorithm)], [])

    def test_each_header_that_the_manual_names_has_a_page(self):
        headers = {header for page in ROOT.glob("docs/*.md")
                   for header in re.findall(r"<(thrust/[\w/]+\.h)>", page.read_text())}
        self.assertIn("thrust/into.h", headers)
        modules = (self.html / "modules.html").read_text()
        self.assertEqual([header for header in headers if f">{header}</a>" not in modules], [])

    def test_a_header_that_only_includes_others_links_to_their_pages(self):
        self.assertIn(">thrust/into/reductions.h</a>", (self.html / "group__thrust__into__h.html").read_text())

    def test_members_and_what_macros_define_are_there(self):
        for page, name in [("thrust::device_vector", "push_back"), ("thrust::host_vector", "resize"),
                           ("thrust::device_ptr", "get"), ("thrust::optional", "value_or"),
                           ("thrust::plus", "operator()"), ("thrust::device_allocator", "allocate"),
                           ("thrust::system::hip::execute_on_stream_base", "on"), ("thrust/complex.h", "sqrt"),
                           ("thrust::detail::futures::unique_eager_future", "wait"),
                           ("thrust::mr::unsynchronized_pool_resource", "release"),
                           ("thrust/cooperative.h", "broadcast"), ("thrust/system/omp/memory.h", "malloc")]:
            self.assertTrue(self.descriptions(page, name), f"{page}: {name}")

    def test_a_range_algorithm_shows_each_of_its_signatures(self):
        page = ElementTree.parse(self.html.parent / "xml/group__thrust__ranges__h.xml")
        self.assertIn("remove_if(items, pred) or remove_if(items, stencil, pred)",
                      description_of(page.find(".//memberdef[name='remove_if']")))

    def test_overloads_share_their_own_comment(self):
        for name, summary in [("count", "Returns the number of items that equal value"),
                              ("count_if", "Returns the number of items that satisfy pred")]:
            self.assertEqual([text.split(".")[0] for text in self.descriptions("thrust/count.h", name)], [summary] * 2)

    def test_an_example_is_shown_as_code(self):
        page = ElementTree.parse(self.html.parent / "xml/group__thrust__count__h.xml")
        self.assertIn("thrust::device_vector<int>", text_of(page, ".//programlisting"))

    def test_inherited_constructors_are_mentioned(self):
        self.assertIn("constructors of its base", (self.html / "classthrust_1_1device__vector.html").read_text())

    def test_private_parts_do_not_show(self):
        private = re.compile(r"RAMJET_(\w*API|HIDDEN|ANY_CALLEE)|THRUST_HOST_DEVICE|abi_tag|this_build|storage_\b")
        self.assertEqual([page.name for page in self.html.glob("*.html") if private.search(page.read_text())], [])
