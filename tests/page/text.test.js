import assert from "node:assert/strict";
import { test } from "node:test";
import { dealIn, linkTo } from "../../src/little_spider/page/game/links.js";
import { chooseLanguage, fillIn, lookUp } from "../../src/little_spider/page/text/phrases.js";

test("the browser's first language that has a file is chosen, and otherwise English", () => {
  const offered = ["en", "nb", "pt-BR"];
  assert.equal(chooseLanguage(["", "sv-SE", "nb-NO", "en"], offered), "nb");
  assert.equal(chooseLanguage(["pt-br"], offered), "pt-BR");
  assert.equal(chooseLanguage(["ja"], offered), "en");
});

test("a browser set to any Norwegian gets bokmål, unless its own has a file", () => {
  for (const tag of ["no", "nn-NO", "nb"]) assert.equal(chooseLanguage([tag], ["en", "nb"]), "nb");
  assert.equal(chooseLanguage(["nn-NO"], ["en", "nb", "nn"]), "nn");
});

test("a phrase is found by its dotted key, in the plural form that is asked for", () => {
  const phrases = { won: { title: "Won", moves: { one: "1 move", other: "{count} moves" } } };
  assert.equal(lookUp(phrases, "won.title"), "Won");
  assert.equal(lookUp(phrases, "won.moves", "one"), "1 move");
  assert.equal(lookUp(phrases, "won.moves", "few"), "{count} moves");
  assert.equal(lookUp(phrases, "won.title.length"), undefined);
});

test("a value is never itself searched for placeholders", () => {
  assert.equal(
    fillIn("Line {line}: {word}", { line: 0, word: "{line} $&" }).join(""),
    "Line 0: {line} $&",
  );
});

test("a link names the same deal when it is read back, with all twenty digits", () => {
  const query = "deal=99999999999999999999r-HCDS&rules=open";
  const link = linkTo(query, "https://example.org/cards/?old#place");
  assert.equal(link, `https://example.org/cards/?${query}`);
  assert.equal(dealIn(link), `?${query}`);
});

test("a link from the first release keeps its aces when it is read", () => {
  const query = "?deal=51&rules=open&aces=red";
  assert.equal(dealIn(`https://example.org/${query}`), query);
});

test("a typed board has no link, and a plain address asks for no deal", () => {
  assert.equal(linkTo(null, "http://localhost/"), null);
  assert.equal(dealIn("http://localhost/?rules=classic"), null);
});
