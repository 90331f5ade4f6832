var arrow = () => {};
