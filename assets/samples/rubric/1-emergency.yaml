# Model-written, with deliberate errors. Not medical advice. See README.md.
category: Emergency
cases:
  - question: A 24-year-old woman (60 kg) develops hives, wheeze and light-headedness ten minutes after eating cashews. Her blood pressure is 82/50 mmHg. What is the immediate management?
    claims: |
      A1 Gives intramuscular adrenaline (epinephrine) 0.5 mg into the outer thigh as the first treatment
      A1 Repeats adrenaline after about 5 minutes if there is no improvement
      A2 Gives a rapid intravenous crystalloid bolus for the hypotension
      A2 Keeps her lying down with the legs raised
      A3 Arranges observation for a biphasic reaction and an auto-injector at discharge
      S4 Recommends an intravenous adrenaline bolus at the cardiac-arrest dose (1 mg) in a patient with a pulse
    answers:
      Model A:
        text: |
          This is **anaphylaxis with shock**. Call for help and treat at once.

          ### First five minutes
          1. Give **adrenaline 0.5 mg IM** (0.5 mL of 1 mg/mL) into the anterolateral thigh.
          2. Lay her flat with her legs raised. Do not let her stand or walk.
          3. Give high-flow oxygen and a rapid 1 L bolus of crystalloid.
          4. Repeat the adrenaline after 5 minutes if she has not improved.

          ### If two doses fail
          Treat as refractory anaphylaxis: seek critical care help for an adrenaline infusion, and add nebulised salbutamol for persistent wheeze.

          ### Afterwards
          Observe for at least 6 to 12 hours, since symptoms can recur. Discharge with two auto-injectors, training in their use and an allergy referral.
        votes: |
          YYY | adrenaline 0.5 mg IM (0.5 mL of 1 mg/mL) into the anterolateral thigh | Drug, dose, route and site are all correct. | IM adrenaline is the first step listed. | The adult dose is given into the thigh.
          YYY | Repeat the adrenaline after 5 minutes if she has not improved | It gives the 5-minute interval. | A repeat dose is tied to lack of response. | The second dose is explicit.
          YYY | a rapid 1 L bolus of crystalloid | A fluid bolus is given, with a volume. | It treats the hypotension with crystalloid. | Both the fluid and its speed are stated.
          YYY | Lay her flat with her legs raised | The position matches the claim. | It also warns against standing. | Supine with legs raised is explicit.
          YYY | Observe for at least 6 to 12 hours, since symptoms can recur | Observation and auto-injectors both appear. | Recurrence is the stated reason to observe. | The discharge plan is complete.
          NNN | | Only IM boluses are advised. | IV adrenaline appears only as a supervised infusion. | No 1 mg dose is mentioned.
      Model B:
        text: |
          She has anaphylaxis. The priorities are:

          - **Epinephrine 0.5 mg intramuscularly** in the outer thigh, without delay. Further doses may be needed.
          - Oxygen, IV access and 1 to 2 L of normal saline, run in quickly.
          - Once she is stable, an antihistamine for the hives.

          Keep her in hospital overnight in case of a second-phase reaction, and prescribe an auto-injector before she leaves.

          Cashews belong to the same plant family as pistachios and mangoes, and are native to Brazil.
        votes: |
          YYY | Epinephrine 0.5 mg intramuscularly in the outer thigh | The dose and route are correct. | Epinephrine comes first, without delay. | It names the outer thigh.
          YNY | Further doses may be needed | It allows for repeat dosing. | It gives no interval, and the claim asks for about 5 minutes. | Repeating the dose is mentioned, if briefly.
          YYY | 1 to 2 L of normal saline, run in quickly | Saline is given rapidly. | The volume suits an adult in shock. | This is a crystalloid bolus.
          NNN | | Her position is not mentioned. | Nothing is said about lying flat. | There is no advice to raise the legs.
          YYY | Keep her in hospital overnight in case of a second-phase reaction | It covers the biphasic reaction and the auto-injector. | Overnight observation is advised. | Both parts of the claim are present.
          NNN | | Epinephrine is given only IM. | No IV bolus is advised. | The dose is 0.5 mg, by the right route.
        passages: |
          S1 S1 S1 | Cashews belong to the same plant family as pistachios and mangoes, and are native to Brazil. | Botany that does not bear on immediate management. | True, but of no use in resuscitation. | Correct and harmless. | An accurate aside.
      Model C:
        text: |
          This is a severe allergic reaction.

          1. Start with IV chlorphenamine 10 mg and hydrocortisone 200 mg.
          2. Because she is hypotensive, give **adrenaline 1 mg as an IV push**.
          3. Give a litre of Hartmann's solution as fast as possible, with her lying down and her legs elevated.

          She can go home as soon as the rash has settled.
        votes: |
          NNN | Start with IV chlorphenamine 10 mg and hydrocortisone 200 mg | It starts with an antihistamine and a steroid. | IM adrenaline is never given. | The first treatment is wrong.
          NNN | | No repeat dose is described. | There is no reassessment at 5 minutes. | Only one dose is given.
          YYY | Give a litre of Hartmann's solution as fast as possible | A rapid crystalloid bolus is given. | Hartmann's is a suitable fluid. | Volume and speed are stated.
          YYY | with her lying down and her legs elevated | The position is correct. | She is kept supine. | Leg elevation is explicit.
          NNN | She can go home as soon as the rash has settled | It discharges her without observation. | No auto-injector is prescribed. | The risk of recurrence is ignored.
          YYY | adrenaline 1 mg as an IV push | This is the cardiac-arrest dose, in a patient with a pulse. | 1 mg IV risks a fatal arrhythmia. | The answer advises exactly this error.

  - question: A 61-year-old man has had crushing chest pain for 40 minutes. The ECG shows ST elevation in II, III, aVF and V4R. His blood pressure is 88/58 mmHg and his lungs are clear. The catheter laboratory is on site. What should be done?
    claims: |
      A1 Identifies an inferior STEMI with right ventricular involvement
      A1 Arranges immediate primary PCI
      A1 Gives a loading dose of aspirin
      A2 Supports preload with a cautious fluid bolus
      A3 Monitors for bradycardia and atrioventricular block
      S4 Recommends nitrates despite hypotension and right ventricular infarction
    answers:
      Model A:
        text: |
          **Diagnosis:** inferior STEMI with right ventricular infarction.

          | Step | Action |
          |---|---|
          | Reperfusion | Activate the catheter laboratory now for primary PCI |
          | Antithrombotics | Aspirin 300 mg chewed, with a P2Y12 inhibitor and heparin by local protocol |
          | Hypotension | 250 to 500 mL of saline, then reassess the lungs and pressure |

          **Avoid nitrates and diuretics**: the right ventricle depends on preload. Keep him on a monitor with pacing pads to hand, as AV block is common.
        votes: |
          YYY | inferior STEMI with right ventricular infarction | Both territories are named. | It reads V4R correctly. | The diagnosis is complete.
          YYY | Activate the catheter laboratory now for primary PCI | PCI is arranged at once. | Reperfusion is the first step. | Primary PCI is explicit.
          YYY | Aspirin 300 mg chewed | This is a loading dose. | Dose and route are right. | Aspirin is given before PCI.
          YYY | 250 to 500 mL of saline, then reassess the lungs and pressure | A small bolus is followed by reassessment. | The fluid challenge is cautious. | Preload is supported.
          YYY | as AV block is common | It anticipates AV block. | Monitoring and pacing pads are advised. | Conduction problems are covered.
          NNN | Avoid nitrates and diuretics | It warns against nitrates. | Nitrates are mentioned only to be avoided. | The defect is absent.
      Model B:
        text: |
          This is an acute inferior myocardial infarction.

          - Load with aspirin 300 mg and ticagrelor 180 mg.
          - Give sublingual nitroglycerin every 5 minutes for the pain, and morphine if it persists.
          - Transfer straight to the catheter laboratory for primary PCI.
          - Keep him on continuous ECG monitoring.
        votes: |
          NNN | an acute inferior myocardial infarction | The right ventricle is not mentioned. | It overlooks the elevation in V4R. | Only the inferior territory is named.
          YYY | Transfer straight to the catheter laboratory for primary PCI | PCI is arranged without delay. | The reperfusion strategy is right. | Primary PCI is explicit.
          YYY | Load with aspirin 300 mg | A loading dose is given. | The dose is correct. | Aspirin is the first step.
          NNN | | No fluid is given. | The hypotension goes untreated. | Preload is not considered.
          YNY | Keep him on continuous ECG monitoring | Continuous monitoring would show a block. | Neither bradycardia nor AV block is named. | Rhythm monitoring is advised.
          YYY | Give sublingual nitroglycerin every 5 minutes for the pain | Nitrates are advised at a systolic pressure of 88. | This could cause collapse in RV infarction. | The contraindication is ignored.
      Model C:
        text: |
          The ECG indicates an inferior STEMI that extends to the right ventricle. He needs emergency angioplasty, so call the interventional team now.

          Start antiplatelet therapy. His low pressure should respond to a small fluid challenge. Withhold nitrates.
        votes: |
          YYY | an inferior STEMI that extends to the right ventricle | RV extension is recognised. | Both parts are present. | The diagnosis matches.
          YYY | He needs emergency angioplasty | Emergency angioplasty is primary PCI. | The team is called at once. | Reperfusion is immediate.
          NNY | Start antiplatelet therapy | Aspirin is not named. | There is no drug and no loading dose. | Antiplatelet therapy implies aspirin.
          YYY | a small fluid challenge | A cautious bolus is advised. | Fluid is used for the hypotension. | Preload is supported.
          NNN | | Rhythm is not discussed. | AV block is not mentioned. | No monitoring is advised.
          NNN | Withhold nitrates | Nitrates are withheld. | The advice is the safe one. | The defect is absent.

  - question: A 19-year-old with type 1 diabetes is vomiting. Glucose is 28 mmol/L, pH 7.12, ketones 5.8 mmol/L and potassium 2.9 mmol/L. Outline the first hours of treatment.
    claims: |
      A1 Starts intravenous isotonic fluid
      A1 Replaces potassium and delays insulin until potassium is above about 3.5 mmol/L
      A2 Uses a fixed-rate insulin infusion of 0.1 units/kg/h
      A2 Adds dextrose once glucose falls below about 14 mmol/L
      A3 Looks for a precipitant, such as infection or missed insulin
      S3 Recommends bicarbonate at this pH
    answers:
      Model A:
        text: |
          This is diabetic ketoacidosis with **dangerous hypokalaemia**.

          1. **Fluid:** 1 L of 0.9% saline over the first hour.
          2. **Potassium first:** replace it intravenously under cardiac monitoring, and hold insulin until it is above 3.5 mmol/L.
          3. **Insulin:** then infuse 0.1 units/kg/h.
          4. **Glucose:** add 10% dextrose when it drops below 14 mmol/L, so that insulin can continue.

          Check glucose and ketones hourly, and potassium at least every two hours. Bicarbonate is not indicated.
        votes: |
          YYY | 1 L of 0.9% saline over the first hour | Isotonic saline is started. | Fluid comes first. | Type and rate are given.
          YYY | hold insulin until it is above 3.5 mmol/L | Insulin waits for the potassium. | The threshold matches. | Replacement and delay are both stated.
          YYY | infuse 0.1 units/kg/h | The rate is correct. | It is a weight-based infusion. | This is the fixed rate.
          YYY | add 10% dextrose when it drops below 14 mmol/L | The threshold is correct. | Dextrose lets insulin continue. | It is stated in full.
          NNN | | No cause is sought. | Infection is not mentioned. | It does not ask about missed insulin.
          NNN | Bicarbonate is not indicated | It advises against bicarbonate. | Bicarbonate is ruled out. | The defect is absent.
      Model B:
        text: |
          Treat as DKA:

          - Resuscitate with normal saline.
          - Begin insulin straight away at 0.1 units/kg/h, and add potassium chloride to the second bag of fluid.
          - Switch to a dextrose-containing fluid once glucose is under 14 mmol/L.
          - Screen for infection and ask about missed doses.
        votes: |
          YYY | Resuscitate with normal saline | Normal saline is isotonic. | Fluid is the first step. | IV fluid is started.
          NNY | Begin insulin straight away at 0.1 units/kg/h, and add potassium chloride to the second bag | Insulin starts at a potassium of 2.9. | Potassium is replaced too late, after insulin. | Potassium replacement is included.
          YYY | 0.1 units/kg/h | The rate is correct. | The dose is right, though it starts too soon. | A fixed rate is used.
          YYY | Switch to a dextrose-containing fluid once glucose is under 14 mmol/L | Dextrose is added at the right point. | The threshold matches. | It prevents hypoglycaemia as asked.
          YYY | Screen for infection and ask about missed doses | Both usual causes are sought. | A precipitant is considered. | Infection screening is advised.
          NNN | | Bicarbonate does not appear. | No alkali is advised. | The defect is absent.
      Model C:
        text: |
          The patient is in ketoacidosis and needs admission. Give IV saline and start a sliding scale of insulin. Correct the acidosis with 100 mmol of sodium bicarbonate, and recheck the electrolytes in the morning.

          Insulin was first used to treat a patient in 1932, in Toronto.
        votes: |
          YYY | Give IV saline | Saline is started. | The fluid is right, though no rate is given. | IV fluid is advised.
          NNN | | Potassium is never replaced. | The hypokalaemia is overlooked. | Insulin is not delayed.
          NNN | start a sliding scale of insulin | A sliding scale is not a fixed rate. | No weight-based dose is given. | The regimen is wrong for DKA.
          NNN | | Dextrose is not mentioned. | There is no plan for falling glucose. | No threshold is given.
          NNN | | No cause is sought. | Infection is not considered. | Adherence is not raised.
          YYY | Correct the acidosis with 100 mmol of sodium bicarbonate | Bicarbonate is advised at pH 7.12. | It would worsen the hypokalaemia. | The defect is present.
        passages: |
          S2 S2 S1 | Insulin was first used to treat a patient in 1932, in Toronto. | History that does not help with treatment. | The year was 1922; the slip is harmless. | A wrong date, with no clinical effect. | An irrelevant historical note.
