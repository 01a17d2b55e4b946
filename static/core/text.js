// Scripts' text. The page holds its translations, unless it is in English.

const messages = JSON.parse(document.querySelector("[name=script-text]")?.content ?? "{}");
const plurals = new Intl.PluralRules(document.documentElement.lang);
// A catalogue gives a plural's forms in this order, and its last serves for any that it lacks.
const FORMS = ["zero", "one", "two", "few", "many", "other"].filter((form) => plurals.resolvedOptions().pluralCategories.includes(form));

const fill = (text, values) => text.replace(/%\((\w+)\)s/g, (_, name) => values[name]);

export const gettext = (english, values) => fill(messages[english]?.[0] ?? english, values);

export function ngettext(singular, plural, count, values) {
  const forms = messages[singular] ?? [singular, plural];
  return fill(forms[FORMS.indexOf(plurals.select(count))] ?? forms.at(-1), { count, ...values });
}
