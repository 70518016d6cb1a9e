export { Button, IconButton, Key, LinkButton } from './button';
export { Dialog } from './dialog';
export { Badge, Empty, ErrorState, Loaded, Loading, Notice, ProblemNotice, Progress, type Tone } from './feedback';
export { Checkbox, NumberField, type Option, RadioGroup, Select, TextArea, TextField } from './fields';
export { Card, Disclosure, Grid, Page, Row, Section, Stack, Stat, Table } from './layout';
export { ScoreValue } from './score';
export { Tabs } from './tabs';
