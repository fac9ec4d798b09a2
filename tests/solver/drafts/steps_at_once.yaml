title: The current wording, with its joined steps at one moment.
parent: current
readings: [steps_at_once]
