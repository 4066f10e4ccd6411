// The player's page of a stand-in site. It has Moodle's habits, and scorm-again checks each name and value.

/** Runs in the page. `stored` is what the server held when the page was asked for; the page never asks again. */
export function installApi({ stored, student, mode, saveAddress }) {
  const checker = new window.Scorm12API({ logLevel: 5 });
  checker.LMSInitialize("");
  const values = {
    "cmi.core.lesson_status": "not attempted",
    ...stored,
    "cmi.core.student_id": student,
    "cmi.core.lesson_mode": mode,
    "cmi.core.credit": mode === "normal" ? "credit" : "no-credit",
  };
  let committed = { ...values };
  let isOpen = false;
  window.mistakes = [];
  window.beaconsUnderWay = 0;

  function refuse(...call) {
    window.mistakes.push(call);
    return "false";
  }

  /** Sends the values that changed since the last commit, even if that commit failed. */
  function commit() {
    const body = JSON.stringify(Object.fromEntries(Object.entries(values).filter(([name, value]) => committed[name] !== value)));
    committed = { ...values };
    try {
      const request = new XMLHttpRequest();
      request.open("POST", saveAddress, false);
      request.send(body);
      return String(request.status === 200);
    } catch {
      // With no network, or while the page closes, Moodle sends a beacon and answers "true". Tests can wait for this one.
      window.beaconsUnderWay++;
      window.beacons = Promise.resolve(window.beacons).then(() => fetch(saveAddress, { method: "POST", body })).catch(() => {}).then(() => window.beaconsUnderWay--);
      return "true";
    }
  }

  window.API = {
    LMSInitialize: () => (isOpen ? refuse("LMSInitialize") : String(isOpen = true)),
    LMSCommit: () => (isOpen ? commit() : refuse("LMSCommit")),
    LMSGetValue(name) {
      if (!isOpen || ["cmi.core.exit", "cmi.core.session_time"].includes(name)) refuse("LMSGetValue", name);
      return values[name] ?? "";
    },
    LMSSetValue(name, value) {
      if (!isOpen || typeof value !== "string" || checker.LMSSetValue(name, value) !== "true") return refuse("LMSSetValue", name, value);
      // Moodle holds a score as a number, so "100.0" is not a change from "100".
      values[name] = name.includes(".score.") ? String(Number(value)) : value;
      return "true";
    },
    LMSFinish() {
      if (!isOpen) return refuse("LMSFinish");
      isOpen = false;
      if (values["cmi.core.lesson_status"] === "not attempted") values["cmi.core.lesson_status"] = "completed";
      return commit();
    },
  };
}
