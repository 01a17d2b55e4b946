// The ticket comes after the #, which no server logs. It then leaves the address, which may be shared.
const ticket = location.hash.slice(1) || history.state?.ticket || "";
history.replaceState({ ticket }, "", location.pathname + location.search);

const field = document.getElementById("ticket");
if (field) {
  field.value = ticket;
  // A tap that came before this script would have sent no ticket.
  document.getElementById("keep").disabled = false;
}
