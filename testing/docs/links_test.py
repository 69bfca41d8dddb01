"""Every relative link in the manual leads to a file, and every anchor to a heading."""
from testing.cmake.in_folder import ROOT, InFolder
from testing.docs.links import broken_links, relative_links

MANUAL = sorted(ROOT.glob("docs/*.md"))
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md", *MANUAL]

PAGE = """# The `_into` forms, and CUDA's names
## Limits
## Limits
[a](#the-_into-forms-and-cudas-names), [b](page.md#limits-1), [a folder](.), [elsewhere](https://example.com/gone.md),
`items[i](gone)`, [a text
of two lines](gone.md), ![a picture](gone.svg), [`code`](#limits-2), [c](page.md#comment), [d](gone.md#limits)

[label]: absent.md

```sh
# Comment
[e](in-a-block.md)
```
"""


class LinksTest(InFolder):
    def test_every_link_resolves(self):
        self.assertEqual([f"{page.name}: {link}" for page in PAGES for link in broken_links(page)], [])

    def test_the_readme_links_to_every_page(self):
        self.assertTrue(MANUAL)
        links = relative_links(ROOT / "README.md")
        self.assertEqual([page.name for page in MANUAL if f"docs/{page.name}" not in links], [])

    def test_missing_files_and_headings_are_found_and_code_is_ignored(self):
        (self.folder / "page.md").write_text(PAGE)
        self.assertEqual(broken_links(self.folder / "page.md"),
                         ["gone.md", "gone.svg", "#limits-2", "page.md#comment", "gone.md#limits", "absent.md"])
