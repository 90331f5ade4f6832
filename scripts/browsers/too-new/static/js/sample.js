[2, 1].toSorted();
document.body.ariaDisabled = "true";
document.querySelector("div")?.hidePopover();
document.createElement("form").requestSubmit();
new FormData(document.createElement("form"), document.createElement("button"));
AbortSignal.timeout(1);
AbortSignal.any([]);
Object.groupBy([], String);
Promise.withResolvers();
requestIdleCallback(() => {});
const { userActivation } = navigator;
/(?<=a)b/.test("");
class Sample { static {} }
