/**
 * The text without its writer's claim to a role: "As the skeptic, I…" becomes "As a panelist, I…". The role's name
 * stays wherever it is only a subject, as in "Hire a security engineer".
 */
export function redactRole(text: string, role: string | undefined): string {
  if (!role?.trim()) return text;
  const name = role.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const speaking = String.raw`(?<!such )\bas|\bI am|\bI['’]m|\bmy role is|\b(?:perspective|view|viewpoint|standpoint) of`;
  const claim = String.raw`(${speaking})(?: (?:an?|the|your))? \**${name}\b\**`;
  const angle = String.raw`\b(from) (?:an?|the|my) ${name}(?:['’]s)?(?= (?:perspective|view|viewpoint|standpoint|point of view))`;
  return text.replace(new RegExp(claim, "gi"), "$1 a panelist").replace(new RegExp(angle, "gi"), "$1 a panelist's");
}
