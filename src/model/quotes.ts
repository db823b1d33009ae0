const STRAIGHT = /['"]/;
const OPENS_AFTER = /^$|[\s([{“‘—–/]/;

/**
 * Turns typewriter quotes and apostrophes into a typographer's, but leaves the marks in 10' and 6". `before` is the text
 * that comes earlier in the same paragraph.
 */
export function curlQuotes(text: string, before = ""): string {
  if (!STRAIGHT.test(text)) return text;
  let previous = { at: -1, mark: before.slice(-1) };
  let quoting = before.lastIndexOf("“") > before.lastIndexOf("”");
  return text.replace(/['"]/g, (straight: string, at: number): string => {
    const last = previous.at === at - 1 ? previous.mark : text.charAt(at - 1);
    const mark = curl(straight, last, text.slice(at + 1, at + 5), quoting);
    if (straight === '"') quoting = mark === "“";
    previous = { at, mark };
    return mark;
  });
}

function curl(straight: string, last: string, next: string, quoting: boolean): string {
  const opens = OPENS_AFTER.test(last);
  if (straight === '"') {
    if (quoting && /[—–]/.test(last)) return "”";
    return opens ? "“" : /\d/.test(last) && !quoting ? straight : "”";
  }
  if (opens) return /^(\d\ds|(tis|til|em)\b|twas)/i.test(next) ? "’" : "‘";
  return /\d/.test(last) && !next.startsWith("s") ? straight : "’";
}
