/** Waits for the frame to hand a new worker its line to the page, and what else it is `given`. */
export function takePort<Given>(): Promise<{ port: MessagePort; send(message: unknown): void; given: Given }> {
  // The frame's policy is what keeps code from the network. These go too, so that nothing can outlive its run.
  for (const name of ['Worker', 'SharedWorker']) Reflect.deleteProperty(self, name);
  return new Promise((resolve) => {
    self.onmessage = ({ data: given, ports: [port] }) => {
      self.onmessage = null;
      resolve({ port, send: port.postMessage.bind(port), given });
    };
  });
}
