// The frame's policy is what keeps code from the network. These go too, so that nothing can outlive its run.
for (const name of ['Worker', 'SharedWorker']) Reflect.deleteProperty(self, name);
