title: The wording of 2006, with its joined steps at one moment.
parent: en-2006-10-01
readings: [steps_at_once]
