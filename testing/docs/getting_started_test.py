"""The project of docs/getting-started.md, made and built as that page says."""
from testing.cmake.in_folder import ROOT, InFolder
from testing.docs.compiler_cache import cache_settings
from testing.docs.snippets import blocks_of


def code_of(language, containing=""):
    block, = [block for block in blocks_of(ROOT / "docs/getting-started.md", language) if containing in block.code]
    return block.code


class GettingStartedTest(InFolder):
    def follow(self, commands):
        return self.call("env", *cache_settings(self.folder), "bash", "-ec", commands)

    def test_the_project_prints_what_the_page_shows_and_clangd_reads_it(self):
        (self.folder / "ramjet").symlink_to(ROOT)
        (self.folder / "app.cpp").write_text(code_of("cpp"))
        (self.folder / "CMakeLists.txt").write_text(code_of("cmake"))
        printed = self.follow(code_of("sh", "cmake --build"))
        self.assertTrue(printed.endswith(code_of("text").strip()), printed)

        log = self.follow(code_of("sh", "clangd"))
        self.assertRegex(log, "Compile command from CDB.*platforms/emulator.*All checks completed, 0 errors")
