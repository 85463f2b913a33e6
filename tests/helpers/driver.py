"""Plays the page's part without a browser: it reads scenes and sends the intents that they offer."""

import json
from base64 import b64encode
from itertools import count

from tests.helpers.learner import whole_status

_SENT = count()


def _named(holder):
    """A name plate that is a button goes by its name."""
    return {"label": holder["name"]} | holder["control"] if "name" in holder else holder["control"]


class Page:
    def __init__(self, widget):
        self.widget = widget
        self.replies = []
        self.scenes = [self.scene]
        widget.send = lambda content, buffers=None: self.replies.append(json.loads(json.dumps(content)))
        widget.observe(lambda _: self.scenes.append(self.scene), "_scene")

    @property
    def scene(self):
        return json.loads(json.dumps(self.widget._scene))

    @property
    def status(self):
        return self.widget._scene["status"]

    @property
    def whole_status(self):
        return whole_status(self.widget._scene)

    @property
    def notes(self):
        return [note["text"] for note in self.scene.get("notes", [])]

    @property
    def controls(self):
        return self._controls(self.scene)

    @staticmethod
    def _controls(scene):
        if card := scene.get("sending"):
            return [card["close"], *card["controls"]]
        holders = [*scene["seats"], *scene.get("trays", []), *scene.get("notes", [])]
        return [
            *(card for holder in holders for card in holder.get("cards") or []),
            *(control for key in ("actions", "controls", "switches") for control in scene.get(key, [])),
            *(control for menu in scene.get("menus", []) for control in menu["controls"]),
            *(each for row in scene.get("poll", {}).get("rows", ()) for each in row.get("controls", ())),
            *([scene["poll"]["control"]] if "poll" in scene else ()),
            *(scene[cover]["close"] for cover in ("rule_card", "figures") if cover in scene),
            *(_named(holder) for holder in holders if "control" in holder),
        ]

    @property
    def labels(self):
        return [control["label"] for control in self.controls if "label" in control]

    @property
    def legal(self):
        return [control["move"] for control in self.controls if control.get("legal") and "move" in control]

    def faces(self):
        """The names of the seats whose cards are in the scene."""
        return [seat["name"] for seat in self.scene["seats"] if seat["cards"] is not None]

    def find(self, name):
        """The control with this label, move or card."""
        for key in ("move", "label", "card"):
            for control in self.controls:
                if control.get(key) == name:
                    return control
        raise AssertionError(f"Nothing is called {name!r}. There are {self.labels}.")

    def send(self, kind, **arguments):
        self.widget._handle_custom_msg(
            {"type": kind, "stamp": self.widget._scene["stamp"], "id": f"page:{next(_SENT)}", **arguments}, []
        )

    def press(self, name, value=None):
        """Click a card or a button, or give a field a value. What the page would refuse is sent anyway."""
        control = self.find(name)
        assert not control.get("disabled"), f"{name} is disabled"
        intent = {"type": "move", "move": control["move"]} if "move" in control else dict(control["intent"])
        self.send(intent.pop("type"), **intent, **({} if value is None else {"value": value}))

    def write(self, label, text):
        """Fill a text box, which may have to be unfolded first."""
        if "kind" not in self.find(label):
            self.press(label)
        self.press(label, text)

    def choose(self, choices=None):
        """Fill in the New game screen, by label. "Game" takes the name on a game's button."""
        if self.scene["title"] != "New game":
            self.press("New game")
        for label, value in (choices or {}).items():
            self.press(value) if label == "Game" else self.press(label, value)

    def new_game(self, choices=None, then="Deal"):
        self.choose(choices)
        self.press(then)

    def chosen(self, *labels):
        """What the New game screen has for these. It is left as it was found, open or closed."""
        was_open = self.scene["title"] == "New game"
        self.choose()
        values = [self.find(label)["value"] for label in labels]
        if not was_open:
            self.press("Cancel")
        return values

    def open_text(self, text):
        self._on_the_open_screen("Paste a game, a position or a link", text)

    def open_file(self, data):
        self._on_the_open_screen("Open a file", b64encode(data).decode())

    def _on_the_open_screen(self, label, value):
        if self.scene["title"] != "Open":
            self.press("Open")
        self.press(label, value)

    def save_or_send(self, what="game"):
        self.press("Save or send")
        self.press("What", what)

    def copied(self, button="Copy the text", what="game"):
        """The text that the Save or send card gives."""
        self.save_or_send(what)
        self.press(button)
        self.press("Close")
        return self.replies[-1]["text"]

    def random_intent(self, rng, texts=()):
        """What some click might send, or the timer. Moves are favoured, so that hands get somewhere."""
        scene = self.scene
        live = [each for each in self._controls(scene) if "move" in each or "intent" in each]
        if "timer" in scene and rng.random() < 0.6:
            return scene["timer"]["intent"]
        if scene.get("log", {}).get("size") and rng.random() < 0.05:
            return {"type": "go", "node": rng.randrange(scene["log"]["size"])}
        ways_on = [each for each in scene.get("actions", ()) if not each.get("disabled")]
        near = [each for each in live if each.get("legal") or each in ways_on]
        control = rng.choice(near if near and rng.random() < 0.5 else live)
        intent = {"type": "move", "move": control["move"]} if "move" in control else dict(control["intent"])
        if control.get("dated"):
            intent["value"] = "2030-01-02"
        if "kind" in control:
            values = [value for value, _ in control.get("options", []) if value != "strong"]
            intent["value"] = rng.choice(values or [*texts, "3", "A, B, C"])
        return intent

    def deliver(self, intent):
        self.send(intent["type"], **{name: value for name, value in intent.items() if name != "type"})

    def wait(self):
        """Let the page's timer run until the table is at rest."""
        for _ in range(5000):
            if "timer" not in self.widget._scene:
                return
            self.send(self.widget._scene["timer"]["intent"]["type"])
        raise AssertionError("The table never comes to rest.")

    def finish(self):
        """Click the first legal move until the hand is over."""
        self.wait()
        while "banner" not in self.scene:
            self.press(self.legal[0])
            self.wait()
