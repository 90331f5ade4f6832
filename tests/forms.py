"""A browser with no scripts: it reads a page's forms and links, and submits what a person would."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

import httpx


@dataclass
class Form:
    page: str
    action: str
    fields: dict[str, str]
    label: str = ""  # of the button that sends it

    def send(self, client, cookies=None, **typed):
        """With `cookies`, it goes as a second click does: with those that the first one had."""
        request = client.build_request(
            "POST", self.action, data=self.fields | typed, headers={"Referer": self.page}
        )
        if cookies is not None:
            request.headers.pop("Cookie", None)
            httpx.Cookies(cookies).set_cookie_header(request)
        return client.send(request)


@dataclass
class _Markup:
    attributes: dict
    fields: dict = field(default_factory=dict)


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.url, self.links = str(response.url), []
        self._named, self._open, self._select, self._buttons, self._button = (
            {},
            None,
            None,
            [],
            None,
        )
        self.feed(response.text)

    @property
    def forms(self):
        """One for each button that posts."""
        found = []
        for button, inside, words in self._buttons:
            form = self._named[button["form"]] if "form" in button else inside
            if form and button.get("formmethod", form.attributes.get("method")) == "post":
                pressed = {button["name"]: button["value"]} if "name" in button else {}
                action = button.get("formaction", form.attributes["action"])
                label = " ".join("".join(words).split()) or button.get("aria-label", "")
                found.append(Form(self.url, action, form.fields | pressed, label))
        return found

    def form(self, label):
        return next(form for form in self.forms if form.label == label)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if tag == "a" and attributes.get("href", "").startswith("/"):
            self.links.append(attributes["href"].partition("#")[0])
        elif tag == "form":
            self._open = self._named[attributes.get("id")] = _Markup(attributes)
        elif tag == "button" and attributes.get("type", "submit") == "submit":
            self._button = []
            self._buttons.append((attributes, self._open, self._button))
        elif self._open:
            self._read_field(tag, attributes, self._open.fields)

    def handle_endtag(self, tag):
        if tag == "form":
            self._open = None
        elif tag == "button":
            self._button = None

    def handle_data(self, data):
        if self._button is not None:
            self._button.append(data)

    def _read_field(self, tag, attributes, fields):
        if tag == "select":
            self._select = attributes.get("name")
        elif tag == "option" and (self._select not in fields or "selected" in attributes):
            fields[self._select] = attributes["value"]
        elif tag in ("input", "textarea") and "name" in attributes:
            if attributes.get("type") not in ("checkbox", "radio", "file"):
                fields[attributes["name"]] = attributes.get("value") or ""
            elif "checked" in attributes:
                fields[attributes["name"]] = attributes.get("value", "on")


def form_at(client, path, label):
    return Page(client.get(path, follow_redirects=True)).form(label)


def code_shown(client, answer):
    """The recovery code on the page that a form leads to, if there is one."""
    page = client.get(answer.headers["location"]) if answer.is_redirect else answer
    found = re.search(r'id="code"[^>]*>([^<]+)', page.text)
    return found and found[1]
