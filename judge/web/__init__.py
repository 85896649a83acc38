"""The browser workspace of `judge serve`, on NiceGUI. The pages hold no logic: see `practice/`.

| To add | Do |
|---|---|
| A page | Write `add_to(workspace)`, which registers it with `ui.page` and builds it inside |
|        | `frame.frame`. List that in `pages.py`, and its link in `frame.SECTIONS` |
| A pane of the problem page | Write `build(page: ProblemPage)`, and list it in `panes.py` |
| A way to show a problem | Return another `Mode` from `modes.mode_for` |
| A style or a script | Put it in `static/`. Every page loads each .css and .js file there |

A pane reads the text, marks lines and replaces the text through `page.editor` (`editor.py`). It
hears of runs, and chooses their cases, through `page.judging` (`judging.py`). `widgets.py` has the
controls: they are plain HTML, styled like the explain page. Work that may block goes to a thread.
Text from a solution or a file goes into `widgets.text`, or through a template that escapes it.
"""
